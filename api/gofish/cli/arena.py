"""`gofish arena`: one table plays many games, with no server."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from msgspec import json

from gofish.arena.entrants import in_own_folder
from gofish.arena.match import Band, Match
from gofish.cli.table_options import read_entrants, read_table, seed_option, table_options
from gofish.game.variants import VARIANTS
from gofish.library.text.safe import printable
from gofish.library.text.view import render
from gofish.settings import usable_cores

_BANDS = ["0", *[f"{low}–{low + 10}%" for low in range(0, 100, 10)], "1"]


@click.command(short_help="Play bots or computers against each other.")
@click.argument("levels", nargs=-1, metavar="[BOT]...")
@table_options
@seed_option("0 among levels, else a random one")
@click.option(
    "--deal",
    type=click.IntRange(min=1),
    metavar="INTEGER",
    default=1,
    help="Begin at this deal of the seed's, to play a game again.",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write each game's record as a line of this file, such as games.jsonl.",
)
@click.option(
    "--own-folder", is_flag=True, help="Run each bot's file in its folder, as a folder's bots are."
)
@click.option("--odds", is_flag=True, help="Among levels alone: check the odds that hints give.")
def arena(
    levels: tuple[str, ...],
    variant: str,
    players: int | None,
    games: int,
    rules: tuple[str, ...],
    seed: str | None,
    move_ms: int = 1000,
    jobs: int | None = None,
    deal: int = 1,
    out: Path | None = None,
    own_folder: bool = False,
    odds: bool = False,
) -> None:
    """Play many games at one table, and see who wins.

    A BOT is a Python file, a command in quotes, or a level such as easy, normal, expert or random.
    The last one fills the remaining seats, so the default, "expert normal", is one expert among
    normal computers.

    With --games 1 the game is told move by move, and you see what the bots print.
    """
    # Imported here so that `gofish serve` does without: see server/application.py.
    from gofish.arena.batches import play_match
    from gofish.arena.referee import Plan
    from gofish.arena.schedule import one_table
    from gofish.cli import contest
    from gofish.cli.report import report, report_faults

    levels = levels or ("expert", "normal")
    if players is None:
        players = max(VARIANTS[variant].default_players, len(levels))
    entrants = read_entrants(dict.fromkeys(levels))
    if own_folder:
        entrants = [in_own_folder(entrant) for entrant in entrants]
    setup = read_table(variant, players, rules)
    if len(levels) > players:
        raise click.ClickException(f"{len(levels)} bots do not fit in {players} seats.")
    seated = levels + levels[-1:] * (players - len(levels))

    if any(entrant.kind != "level" for entrant in entrants):
        if odds:
            raise click.ClickException("--odds is for levels alone, such as expert normal.")
        seating = tuple([entrant.typed for entrant in entrants].index(each) for each in seated)
        seed = contest.secret_seed() if seed is None else seed
        plan = Plan(entrants, setup, seed, move_ms, echo=games == 1)
        with contest.orderly_end(), _keeping(out, games) as keep:
            ranking = contest.run(plan, one_table(seating, games, deal), jobs, rules, keep)
        if games == 1:
            report_faults(ranking)
            click.echo(f"\nSeed: {printable(seed)}")
        else:
            report(ranking)
        return

    numbers, seed = range(deal - 1, deal - 1 + games), "0" if seed is None else seed
    with contest.orderly_end(), _keeping(out, games) as keep, contest.progress(games) as advance:
        match = play_match(
            setup, seated, seed, numbers, jobs or usable_cores(), keep, advance, odds
        )
    if games == 1:
        return
    title = VARIANTS[variant].title
    click.echo(f"{title}, {players} seats. Games: {games}. Stalemates: {match.stalemates}.\n")
    _show_wins(match)
    if odds:
        click.echo(f"\nThe odds in hints for one {levels[0]} seat, and how often such asks hit:\n")
        _show_odds(match)


@contextmanager
def _keeping(out: Path | None, games: int) -> Iterator[Callable[[int, bytes], object] | None]:
    """What is done with each game's record: it is saved, and a lone game is told."""
    with _lines(out) as save:

        def tell(number: int, record: bytes) -> None:
            if save:
                save(number, record)
            click.echo(render(json.decode(record)), nl=False)

        yield tell if games == 1 else save


@contextmanager
def _lines(out: Path | None) -> Iterator[Callable[[int, bytes], object] | None]:
    if out is None:
        yield None
        return
    if out.is_file():
        with out.open("rb") as old:
            if not b'{"id":'.startswith(old.read(6)):
                raise click.ClickException(f"{out} holds other things, so choose another --out.")
    with out.open("wb") as file:
        yield lambda _, record: file.write(record + b"\n")


def _show_wins(match: Match) -> None:
    _row(["level", "seats", "wins a seat", "95% interval", "CPU an ask"])
    for level, record in match.records.items():
        share, low, high = match.share(level)
        took = f"{record.seconds / record.decisions * 1000:.3f} ms" if record.decisions else "-"
        _row([level, str(record.seats), f"{share:.1%}", f"{low:.1%}–{high:.1%}", took])


def _show_odds(match: Match) -> None:
    def cells(band: Band) -> list[str]:
        if not band.asks:
            return ["0", "-", "-"]
        return [str(band.asks), f"{band.rated / band.asks:.1%}", f"{band.hits / band.asks:.1%}"]

    _row(["odds", "legal asks", "rated", "hit", "asks made", "rated", "hit"], width=11)
    for name, offered, made in zip(_BANDS, match.offered.bands, match.made.bands, strict=True):
        _row([name, *cells(offered), *cells(made)], width=11)


def _row(cells: Iterable[str], width: int = 14) -> None:
    first, *rest = cells
    click.echo(first.ljust(8) + "".join(cell.rjust(width) for cell in rest))
