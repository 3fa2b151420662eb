"""Holding a contest in a terminal: its progress, its failures and its report."""

import secrets
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from textwrap import indent

import click

from gofish.arena import words
from gofish.arena.contest import play_contest
from gofish.arena.entrants import printable
from gofish.arena.referee import Plan
from gofish.arena.results import FolderInUse
from gofish.arena.schedule import Schedule
from gofish.arena.standings import Ranking
from gofish.arena.workers import WorkerLost, usable_cores
from gofish.game.rules import VARIANTS


def secret_seed() -> str:
    """Too long to guess from the hash that every bot's view has."""
    return secrets.token_hex(10)


@contextmanager
def orderly_end() -> Iterator[None]:
    """Clean up after `kill` as after Ctrl-C, and report trouble with files in one line."""
    main = threading.current_thread() is threading.main_thread()
    stops = [each for each in signal.Signals if main and each.name in ("SIGTERM", "SIGHUP")]
    stops = [each for each in stops if signal.getsignal(each) == signal.SIG_DFL]
    for stop in stops:
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    try:
        yield
    except (FolderInUse, WorkerLost) as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        cause = error.strerror or error
        raise click.ClickException(f"Cannot write {error.filename or '--out'}: {cause}.") from None
    finally:
        for stop in stops:
            signal.signal(stop, signal.SIG_DFL)


@contextmanager
def progress(games: int) -> Iterator[Callable[[int], None]]:
    hidden = games == 1 or not sys.stderr.isatty()
    with click.progressbar(
        length=games, label="Playing", show_pos=True, file=sys.stderr, hidden=hidden
    ) as bar:
        yield bar.update


def run(
    plan: Plan,
    schedule: Schedule,
    jobs: int | None,
    rules: Sequence[str],
    keep: Callable[[int, bytes], object] | None,
) -> Ranking:
    variant, players, _ = plan.setup
    flags = [] if variant == "classic" else ["--variant", variant]
    if players < VARIANTS[variant].default_players:
        flags += ["--players", str(players)]
    flags += [word for rule in rules for word in ("--rule", rule)]
    flags += ["--move-ms", str(plan.move_ms)]
    with progress(schedule.games) as advance:
        return play_contest(plan, schedule, jobs or usable_cores(), flags, keep, advance)


def report(ranking: Ranking) -> None:
    totals = f"Games: {ranking.games}. Stalemates: {ranking.stalemates}."
    click.echo(f"{words.table_played(ranking)}. {totals}\n")
    width = max(3, *(len(bot.name) for bot in ranking.bots))
    click.echo(f"  #  {'bot':<{width}}   wins a seat   95% interval   forfeits")
    for bot in ranking.bots:
        forfeits = sum(each.count for each in bot.forfeits)
        figures = f"{bot.share:>14.1%}{words.interval(bot):>15}{forfeits:>11}"
        click.echo(f"{bot.rank:>3}  {bot.name:<{width}}{figures}")
    if ranking.games > 1 and (verdicts := words.verdicts(ranking)):
        click.echo("\n" + "\n".join(verdicts))
    for bot in ranking.bots:
        for each in bot.forfeits:
            click.echo(f"\n{bot.name} {words.forfeited(each)}, first in game {each.game}:")
            click.echo(indent(each.detail, "    "))
            click.echo(f"To play that game again:\n    {each.repeat}")
    click.echo(f"\nSeed: {printable(ranking.seed)}")
