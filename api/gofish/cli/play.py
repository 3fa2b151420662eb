"""`gofish play`: a bot sits down at a server's table."""

import secrets
from contextlib import closing
from functools import partial
from pathlib import PurePath
from urllib.parse import parse_qs, urlsplit

import click

from gofish.arena.entrants import printable
from gofish.cli.table_options import move_ms, read_entrants

_THIS_MACHINE = "http://127.0.0.1:8000"


@click.command(short_help="Seat a bot at a table with people.")
@click.argument("bot")
@click.option(
    "--join",
    metavar="CODE",
    help="The table's code, or its whole invitation link.  [default: a new game with a computer]",
)
@click.option(
    "--url", envvar="GOFISH_URL", show_envvar=True, help=f"The server.  [default: {_THIS_MACHINE}]"
)
@click.option("--name", help="The name that the others see.  [default: the file's]")
@move_ms(60_000)
def play(bot: str, join: str | None, url: str | None, name: str | None, move_ms: int) -> None:
    """Play one game on a server with BOT, a Python file or a command in quotes.

    If the bot fails or you press Ctrl-C, it leaves the table, and a computer plays on for it.
    """
    # Imported here so that `gofish serve` does without: see server/application.py.
    from gofish.arena.outside_bot import Bot, Forfeit
    from gofish.arena.remote import RemoteSeat, ServerTrouble
    from gofish.arena.words import REASONS
    from gofish.cli.contest import orderly_end

    [entrant] = read_entrants([bot])
    if entrant.kind == "level":
        raise click.ClickException(f"The server has {bot} already. Give a bot's file or command.")
    server, code = _table(url, join)
    name = name or PurePath((entrant.command or [bot])[-1]).stem[:24] or "Bot"
    seat = RemoteSeat(server, partial(click.echo, err=True))
    with orderly_end(), closing(Bot(entrant, move_ms, echo=True)) as player:
        try:
            player.new_game(secrets.randbits(32))  # a bot that cannot load takes no seat
            seat.sit_down(code, name)
            click.echo(f"Seat {seat.game['you']} in game {seat.game['id']}")
            seat.play(player)
        except Forfeit as why:
            message = f"{entrant.name} is out for {REASONS[why.reason]}.\n{why.detail}"
            raise click.ClickException(message) from None
        except ServerTrouble as trouble:
            raise click.ClickException(printable(str(trouble))) from None
        finally:
            seat.leave()
    winners = [seat.game["players"][winner]["name"] for winner in seat.game["winners"]]
    click.echo(printable(f"Won by {' and '.join(winners)}"))


def _table(url: str | None, join: str | None) -> tuple[str, str | None]:
    """The server and the code. An invitation link has both."""
    try:
        if join and "://" in join:
            link = urlsplit(join.strip())
            url, join = url or join, parse_qs(link.query).get("game", [""])[0]
        url = (url or _THIS_MACHINE).strip()
        parts = urlsplit(url if "://" in url else f"http://{url}")
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not (parts.netloc + parts.path).isascii() or " " in parts.netloc + parts.path:
        raise click.ClickException(f"The server's address should look like {_THIS_MACHINE}.")
    if join is not None and not join.strip():
        raise click.ClickException("--join needs the code that the waiting room shows.")
    path = parts.path.removesuffix("index.html").rstrip("/").removesuffix("/api/v1")
    return f"{parts.scheme}://{parts.netloc}{path}", join
