"""`gofish arena`: computers play each other, with no server."""

import sys
from collections.abc import Iterable

import click

from gofish.arena.games import ENTRANTS
from gofish.arena.match import Band, Match
from gofish.game.rules import HOUSE_RULES, VARIANTS, BadSetup, Setting

_SETTINGS: dict[str, tuple[str, Setting]] = {
    f"{switch}={value}".lower(): (switch, value)
    for switch, values in HOUSE_RULES.items()
    for value in values
}
_BANDS = ["0", *[f"{low}–{low + 10}%" for low in range(0, 100, 10)], "1"]


@click.command()
@click.argument("levels", nargs=-1, metavar="[LEVEL]...")
@click.option("--variant", type=click.Choice(list(VARIANTS)), default="classic", show_default=True)
@click.option("--players", type=int, help="Seats at the table.  [default: the game's own]")
@click.option("--games", type=click.IntRange(min=1), default=1000, show_default=True)
@click.option("--rule", "rules", multiple=True, help="A house rule, such as book_size=2.")
@click.option("--seed", default="0", show_default=True, help="The same seed, the same games.")
def arena(
    levels: tuple[str, ...],
    variant: str,
    players: int | None,
    games: int,
    rules: tuple[str, ...],
    seed: str,
) -> None:
    """Play computers against each other, and check the odds that hints give.

    A LEVEL is easy, normal, expert or random. The last one fills the remaining seats, so the
    default, "expert normal", is one expert among normal computers.
    """
    levels = levels or ("expert", "normal")
    game = VARIANTS[variant]
    if players is None:
        players = max(game.default_players, len(levels))
    if unknown := [level for level in levels if level not in ENTRANTS]:
        raise click.ClickException(f"No level is called {unknown[0]}. Try {', '.join(ENTRANTS)}.")
    try:
        resolved = game.resolve(players, dict(map(_house_rule, rules)))
    except BadSetup as error:
        raise click.ClickException(str(error)) from None
    if len(levels) > players:
        raise click.ClickException(f"{len(levels)} levels do not fit in {players} seats.")

    match = Match(resolved, levels + levels[-1:] * (players - len(levels)), seed)
    hidden = not sys.stderr.isatty()
    with click.progressbar(range(games), label="Playing", file=sys.stderr, hidden=hidden) as bar:
        for _ in bar:
            match.play_game()
    click.echo(f"{game.title}, {players} seats. Games: {games}. Stalemates: {match.stalemates}.\n")
    _show_wins(match)
    click.echo(f"\nThe odds in hints for one {levels[0]} seat, and how often such asks hit:\n")
    _show_odds(match)


def _house_rule(text: str) -> tuple[str, Setting]:
    if setting := _SETTINGS.get(text.lower()):
        return setting
    switch = text.partition("=")[0].lower()
    near = [known for known in _SETTINGS if known.startswith(f"{switch}=")]
    choices = ", ".join(near or [f"{name}=..." for name in HOUSE_RULES])
    raise click.ClickException(f"{text} is not a house rule. Try {choices}")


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
