"""Holding a contest in a terminal: its progress, its failures and its end."""

import secrets
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, islice
from pathlib import Path
from time import monotonic

import click

from gofish.arena.contest import load_errors, new_standings, whole_deals
from gofish.arena.entrants import command_line
from gofish.arena.referee import Plan, Referee
from gofish.arena.results import Draft, FolderInUse, check_free, results_in, stopped_in
from gofish.arena.schedule import Schedule
from gofish.arena.standings import Ranking, Standings
from gofish.arena.tournament import Tournament
from gofish.arena.workers import WorkerLost, share_out
from gofish.cli.report import report
from gofish.cli.signals import exit_when_killed
from gofish.game.variants import VARIANTS
from gofish.library.text.safe import printable
from gofish.settings import usable_cores

_QUIET_SECONDS = 10  # between lines of progress in a log, unless another tenth is done sooner


def secret_seed() -> str:
    """Too long to guess from the hash that every bot's view has."""
    return secrets.token_hex(10)


@contextmanager
def orderly_end() -> Iterator[None]:
    """Clean up after `kill` as after Ctrl-C, and report trouble with files in one line."""
    try:
        with exit_when_killed():
            yield
    except (FolderInUse, WorkerLost) as error:
        raise click.ClickException(str(error)) from None
    except BrokenPipeError:
        raise  # as after `| head`, which click ends quietly
    except OSError as error:
        failed = f"write {error.filename}" if error.filename else "go on"
        raise click.ClickException(f"Cannot {failed}: {error.strerror or error}.") from None


@contextmanager
def progress(games: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal, and a line now and then in a pipe or a log."""
    if games == 1 or sys.stderr.isatty():
        with click.progressbar(
            length=games, label="Playing", show_pos=True, file=sys.stderr, hidden=games <= 1
        ) as bar:
            yield bar.update
        return
    played, told_at = 0, monotonic()

    def advance(more: int) -> None:
        nonlocal played, told_at
        new_tenth = (played + more) * 10 // games > played * 10 // games
        played += more
        if new_tenth or monotonic() - told_at > _QUIET_SECONDS:
            told_at = monotonic()
            click.echo(f"Played {played} of {games} games.", err=True)

    yield advance


def run(
    plan: Plan,
    schedule: Schedule,
    jobs: int | None,
    rules: Sequence[str],
    keep: Callable[[int, bytes], object] | None,
) -> Ranking:
    """Play an arena's games."""
    standings, referee = new_standings(plan, _flags(plan, rules)), Referee(plan, keep is not None)
    tables = share_out(referee, schedule.table_deals, jobs or usable_cores())
    with closing(tables), progress(schedule.games) as advance:
        for deal in whole_deals(tables, advance):
            standings.add_deal(deal)
            for outcome in deal:
                if keep and outcome.record:
                    keep(outcome.number, outcome.record)
    return standings.ranking()


def hold(event: Tournament, jobs: int | None, rules: Sequence[str], out: Path | None) -> None:
    """Play a tournament, or the rest of one that was stopped, and report it."""
    jobs = jobs or usable_cores()
    if out:
        check_free(out)
    if event.against and (errors := load_errors([event.against], jobs)):
        raise click.ClickException(f"The --against bot cannot load:\n{errors[event.against.name]}")
    event.set_aside = load_errors(event.entrants, jobs)
    seed, draft = secret_seed() if event.seed is None else event.seed, None
    with ExitStack() as stack:
        if out:
            draft = stack.enter_context(results_in(out, event.fingerprint(), seed))
            seed = draft.seed
            if draft.has_games:
                click.echo("Going on from where this tournament was stopped.", err=True)
            elif stopped_in(out):
                changed = "The bots or flags differ from the stopped tournament's"
                click.echo(f"{changed}, so this one starts from the beginning.", err=True)
        plan = event.plan(seed)
        standings = new_standings(plan, _flags(plan, rules))
        try:
            _play(plan, event.schedule(seed), standings, draft, jobs)
        except KeyboardInterrupt:
            _report_stop(event.ranking(standings), out)
            raise
        ranking = event.ranking(standings)
        if draft:
            draft.finish(ranking)
    report(ranking)
    if out:
        click.echo(printable(f"For a spreadsheet: {out / 'ranking.csv'}"))
        click.echo(printable(f"To see the results: {command_line(['gofish', 'replay', str(out)])}"))


def _play(
    plan: Plan, schedule: Schedule, standings: Standings, draft: Draft | None, jobs: int
) -> None:
    done = sum(1 for _ in draft.earlier()) if draft else 0
    to_play = islice(schedule.table_deals, done, None)
    played = share_out(Referee(plan, records=draft is not None), to_play, jobs)
    tables = chain(draft.earlier(), draft.keeping(played)) if draft else played
    with closing(played), progress(schedule.games) as advance:
        for deal in whole_deals(tables, advance):
            standings.add_deal(deal)


def _report_stop(ranking: Ranking, out: Path | None) -> None:
    if ranking.games:
        click.echo("\nSo far:")
        report(ranking)
    kept = "What was played is kept, and the same command goes on from there."
    click.echo(f"\nStopped. {kept if out else 'With --out, it could go on from here.'}", err=True)


def _flags(plan: Plan, rules: Sequence[str]) -> list[str]:
    """The `gofish arena` flags that set up the same table."""
    variant, players, _ = plan.setup
    flags = [] if variant == "classic" else ["--variant", variant]
    if players < VARIANTS[variant].default_players:
        flags += ["--players", str(players)]
    flags += [word for rule in rules for word in ("--rule", rule)]
    return [*flags, "--move-ms", str(plan.move_ms)]
