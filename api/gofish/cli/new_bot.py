"""`gofish new-bot`"""

from importlib.resources import files
from pathlib import Path

import click

from gofish.arena.entrants import command_line


@click.command("new-bot", short_help="Write a short, working bot to start from.")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def new_bot(file: Path) -> None:
    """Write a short, working bot to FILE, such as ada.py or cy.js."""
    if not file.suffix and file.name:
        file = file.with_suffix(".py")
    starter = files("gofish.arena") / "starters" / f"bot{file.suffix.lower()}"
    if not starter.is_file():
        raise click.ClickException("There are starters for .py and .js files, such as ada.py.")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("xb") as new:
            new.write(starter.read_bytes())
    except FileExistsError as error:
        raise click.ClickException(f"{error.filename} already exists. Choose a new name.") from None
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Wrote {file}. Try it: {command_line(['gofish', 'arena', str(file), 'normal'])}")
