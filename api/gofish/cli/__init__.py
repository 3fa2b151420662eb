"""The `gofish` command."""

import io
import sys

import click

from gofish import __version__
from gofish.cli.arena import arena
from gofish.cli.backup import backup, copy
from gofish.cli.games import games
from gofish.cli.new_bot import new_bot
from gofish.cli.openapi import openapi
from gofish.cli.play import play
from gofish.cli.replay import replay
from gofish.cli.serve import serve
from gofish.cli.tournament import tournament


@click.group(
    commands=[serve, games, backup, copy, openapi, new_bot, arena, tournament, play, replay]
)
@click.version_option(__version__)
def gofish() -> None:
    """Go Fish as a JSON API and a page, and a place to write bots."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # whose encoding may lack a name's letters
        sys.stdout.reconfigure(errors="backslashreplace")


def main() -> None:
    """Run the command, and report a mistake in one line rather than after the whole usage."""
    try:
        gofish(standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.ClickException as error:
        click.echo(f"Error: {error.format_message()}", err=True)
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(130)
