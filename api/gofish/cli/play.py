"""`gofish play`: a person or a bot sits down at a table."""

import secrets
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import parse_qs

import click
from click.core import ParameterSource

from gofish.arena.entrants import SEAT_NAME_LENGTH, Entrant, UnknownBot, read_entrant
from gofish.cli.table_options import (
    house_rules,
    move_ms,
    read_table,
    rule_options,
    seed_option,
)
from gofish.computers.levels.levels import LEVELS, Level
from gofish.game.legal import IllegalMove
from gofish.game.variants import VARIANTS
from gofish.library.text.safe import printable
from gofish.rooms.lessons.codes import LENGTH as LESSON_CODE_LENGTH
from gofish.tables.keys import as_meant, read_id

if TYPE_CHECKING:
    from gofish.arena.connection import Connection
    from gofish.arena.outside_bot import Bot
    from gofish.arena.remote import RemoteSeat
    from gofish.arena.seated import AnySeat

THIS_MACHINE = "http://127.0.0.1:8000"
_NEW_GAME_FLAGS = ("against", "variant", "players", "rules", "seed")


class _NewGame(NamedTuple):
    against: Level
    variant: str
    players: int
    rules: tuple[str, ...]
    seed: str | None


@click.command(short_help="Play in the terminal, or seat a bot at a table.")
@click.argument("bot", required=False)
@click.option(
    "--join",
    metavar="CODE",
    help="The table's code, or its whole invitation link.  [default: a new game with computers]",
)
@click.option(
    "--url",
    envvar="GOFISH_URL",
    show_envvar=True,
    help="The server, with NAME:PASSWORD@ before its host if it asks for them.  "
    f"[default: {THIS_MACHINE}, if one runs there]",
)
@click.option("--name", help="The name that the others see.  [default: a bot's file's]")
@click.option(
    "--against",
    type=click.Choice(list(LEVELS), case_sensitive=False),
    default="normal",
    show_default=True,
    help="The level of the computers.",
)
@click.option(
    "--stay",
    type=click.IntRange(min=0),
    metavar="SECONDS",
    default=600,
    show_default=True,
    help="How long a bot that has joined a table waits for a rematch after each game.",
)
@rule_options
@seed_option("a random one")
@move_ms(60_000)
def play(
    bot: str | None,
    join: str | None,
    url: str | None,
    name: str | None,
    move_ms: int,
    stay: int,
    against: Level = "normal",
    variant: str = "classic",
    players: int | None = None,
    rules: tuple[str, ...] = (),
    seed: str | None = None,
) -> None:
    """Play yourself, or let BOT play: a Python file, or a command in quotes.

    A game against computers needs no server. If you quit or press Ctrl-C, or the bot fails, the
    seat is left and a computer plays on for it.
    """
    # Imported here so that `gofish serve` does without: see server/application.py.
    from gofish.arena.outside_bot import Bot, Forfeit
    from gofish.arena.referee import bot_seed
    from gofish.arena.remote import RemoteSeat
    from gofish.arena.words import REASONS
    from gofish.cli.contest import orderly_end
    from gofish.cli.terminal import Terminal

    players = VARIANTS[variant].default_players if players is None else players
    table = _code(join) if join is not None else _NewGame(against, variant, players, rules, seed)
    entrant = None if bot is None else _read_bot(bot)
    url = url or (join if join and "://" in join else None)
    connection = _connect(url or THIS_MACHINE)
    server = connection if url or join or connection.is_up() else None
    if entrant is None:
        with orderly_end(), _seated(server, table, name) as seat:
            Terminal(seat).play()
        return

    with orderly_end(), closing(Bot(entrant, move_ms, echo=True)) as player:
        try:
            # First, so that a bot that cannot load takes no seat.
            player.new_game(bot_seed(seed, "play") if seed else secrets.randbits(32))
            with _seated(server, table, name or _name_of(entrant)) as seat:
                _let_it_play(seat, player)
                while join and isinstance(seat, RemoteSeat) and _comes_to_rematch(seat, stay):
                    player.new_game(secrets.randbits(32))
                    _let_it_play(seat, player)
        except Forfeit as why:
            message = f"{entrant.name} is out for {REASONS[why.reason]}.\n{why.detail}"
            raise click.ClickException(message) from None


def _let_it_play(seat: "AnySeat", bot: "Bot") -> None:
    from gofish.arena.seated import play_with_bot

    you, game_id = seat.game["you"], seat.game["id"]
    click.echo(f"Watching game {game_id}" if you is None else f"Seat {you} in game {game_id}")
    play_with_bot(seat, bot)
    winners = [seat.game["players"][winner]["name"] for winner in seat.game["winners"]]
    click.echo(printable(f"Won by {' and '.join(winners)}"))


def _comes_to_rematch(seat: "RemoteSeat", seconds: int) -> bool:
    if not seconds:
        return False
    click.echo(f"Waiting {seconds} seconds for a rematch. Ctrl-C leaves.", err=True)
    if not seat.wait_for_rematch(seconds):
        return False
    try:
        seat.rematch()
    except IllegalMove as refusal:
        raise click.ClickException(printable(str(refusal))) from None
    return True


def _read_bot(typed: str) -> Entrant:
    try:
        entrant = read_entrant(typed)
    except UnknownBot as error:
        if "://" in typed or read_id(typed):  # not echoed, since a link may hold a password
            advice = "A table's code or link goes after --join, and a server's address after --url."
            raise click.ClickException(f"That is no bot. {advice}") from None
        raise click.ClickException(str(error)) from None
    if entrant.kind == "level":
        advice = f"Give a bot's file or command, or play it yourself with --against {typed}."
        raise click.ClickException(f"{typed} is a computer's level. {advice}")
    return entrant


@contextmanager
def _seated(
    server: "Connection | None", table: str | _NewGame, name: str | None
) -> Iterator["AnySeat"]:
    """A seat at the table of this code, or at a new one. It is left at the end."""
    from gofish.arena.connection import PasswordNeeded, ServerTrouble
    from gofish.arena.remote import RemoteSeat
    from gofish.arena.solo import SoloSeat

    if isinstance(table, _NewGame):
        setup = read_table(table.variant, table.players, table.rules)
        if not server:
            yield SoloSeat(setup, table.against, table.seed, name)
            return
    assert server
    seat = RemoteSeat(server)
    if isinstance(table, str):
        sit_down = partial(seat.join, table, name)
    else:
        body = {
            "name": name,
            "variant": table.variant,
            "opponents": [table.against] * (table.players - 1),
            "rules": house_rules(table.rules),
            "seed": table.seed,
        }
        sit_down = partial(seat.create, body)
    try:
        try:
            sit_down()
        except PasswordNeeded:
            if not sys.stdin.isatty():
                raise
            user = click.prompt(f"{server.url} asks you to sign in. Name")
            server.login = f"{user}:{click.prompt('Password', hide_input=True)}"
            sit_down()
        if seat.game["you"] is None:
            click.echo("You have joined the group, and play from its next game. Ctrl-C leaves.")
        yield seat
    except ServerTrouble as trouble:
        raise click.ClickException(printable(str(trouble))) from None
    finally:
        seat.leave()


def _connect(address: str) -> "Connection":
    from gofish.arena.connection import Connection

    try:
        return Connection(address, partial(click.echo, err=True))
    except ValueError:
        advice = f"The server's address should look like {THIS_MACHINE}."
        raise click.ClickException(advice) from None


def _code(join: str) -> str:
    context = click.get_current_context()
    for flag in context.command.params:
        given = context.get_parameter_source(flag.name or "") == ParameterSource.COMMANDLINE
        if given and flag.name in _NEW_GAME_FLAGS:
            raise click.ClickException(f"{flag.opts[0]} is for a new game, not for --join.")
    if "lesson=" in join or len(as_meant(join)) == LESSON_CODE_LENGTH:
        advice = "A table's has ten characters, and a lesson is joined on the page."
        raise click.ClickException(f"That looks like a lesson's code. {advice}")
    if "://" in join:
        query = join.strip().rpartition("?")[2].partition("#")[0]
        join = parse_qs(query).get("game", [""])[0]
    if not join.strip():
        raise click.ClickException("--join needs the code that the waiting room shows.")
    return join


def _name_of(bot: Entrant) -> str:
    path = bot.folder.name if bot.folder else PurePath((bot.command or [bot.typed])[-1]).stem
    return path[:SEAT_NAME_LENGTH] or "Bot"
