"""The `gofish` command."""

import sys

import click

from gofish.cli.arena import arena
from gofish.cli.openapi import openapi
from gofish.cli.serve import serve


@click.group(commands=[serve, openapi, arena])
@click.version_option(package_name="gofish")
def gofish() -> None:
    """Go Fish as a JSON API and a page."""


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
