"""`gofish tournament`: any number of bots, ranked."""

from contextlib import nullcontext
from pathlib import Path
from random import Random

import click

from gofish.arena.entrants import command_line, numbered_apart
from gofish.cli.table_options import read_entrants, read_table, seed_option, table_options
from gofish.game.rules import VARIANTS

MAX_BOTS = 100


@click.command(short_help="Rank bots by playing them all against each other.")
@click.argument("bots", nargs=-1, required=True, metavar="BOT BOT...")
@table_options
@seed_option("a random one")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder for the results page, ranking.json and the games.",
)
def tournament(
    bots: tuple[str, ...],
    games: int,
    variant: str,
    players: int | None,
    rules: tuple[str, ...],
    move_ms: int,
    jobs: int | None,
    seed: str | None,
    out: Path | None,
) -> None:
    """Play every bot against every other, on the same deals, and rank them.

    A BOT is a Python file, a command in quotes, or a level such as easy, normal, expert or random.
    The number of games is rounded up to whole deals.
    """
    # Imported here so that `gofish serve` does without: see server/application.py.
    from gofish.arena.referee import Plan, keyed
    from gofish.arena.results import results_in
    from gofish.arena.schedule import all_against_all
    from gofish.cli import contest

    if len(bots) > MAX_BOTS:
        raise click.ClickException(f"A tournament takes at most {MAX_BOTS} bots, not {len(bots)}.")
    entrants = numbered_apart(read_entrants(bots))
    players = VARIANTS[variant].default_players if players is None else players
    setup = read_table(variant, players, rules)
    if len(entrants) < players:
        advice = "Add some, such as normal or expert."
        raise click.ClickException(f"{players} seats need at least {players} bots. {advice}")

    plan = Plan(entrants, setup, contest.secret_seed() if seed is None else seed, move_ms)
    schedule = all_against_all(len(entrants), players, games, Random(keyed(plan.seed, "draw")))
    with contest.orderly_end(), results_in(out) if out else nullcontext() as results:
        ranking = contest.run(plan, schedule, jobs, rules, results.keep if results else None)
        if results:
            results.finish(ranking)
    contest.report(ranking)
    if out:
        click.echo(f"To see the results: {command_line(['gofish', 'replay', str(out)])}")
