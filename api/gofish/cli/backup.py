"""`gofish backup` and `gofish copy`"""

import os
import tempfile
import time
from contextlib import closing
from pathlib import Path

import click

from gofish.cli.database import database_option, default_database, failing_as, using


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@database_option
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, database: str | None, overwrite: bool) -> None:
    """Write every game to FILE, and check it. Safe while the server runs.

    FILE is a SQLite database, also when the games are in PostgreSQL. `gofish copy` restores it.
    """
    from gofish.store.copying import copy_games  # not in the master: see server/application.py
    from gofish.store.sqlite import SqliteStore

    database = database or default_database()
    with using(database) as source, failing_as(f"Cannot back up to {file}"):
        if file.exists():
            _check_replaceable(file, database, overwrite)
        # Beside it, so that FILE appears whole or not at all.
        with tempfile.TemporaryDirectory(prefix=".gofish-", dir=file.parent) as folder:
            draft = Path(folder, "backup.db")
            draft.touch(mode=0o600)  # it holds names, and the seeds of games in play
            with closing(SqliteStore(str(draft))) as target:
                target.set_up()
                count = copy_games(source, target, time.time())
                target.seal()
            with draft.open("rb") as written:
                os.fsync(written.fileno())
            draft.replace(file)
    click.echo(f"Wrote and checked {_games(count)} in {file}.")


def _check_replaceable(file: Path, database: str, overwrite: bool) -> None:
    source = database.removeprefix("sqlite:///")
    is_source = source != database and file.samefile(source)
    if is_source or file.with_name(f"{file.name}-wal").exists() or not file.is_file():
        raise click.ClickException(f"{file} is in use. Choose another name.")
    if not overwrite:
        raise click.ClickException(f"{file} exists. Choose another name, or add --overwrite.")


@click.command()
@click.argument("from_url")
@click.argument("to_url")
@click.option("--overwrite", is_flag=True, help="Replace games that both have and that differ.")
def copy(from_url: str, to_url: str, overwrite: bool) -> None:
    """Copy every game to another database. Links and tokens keep working.

    Each URL is sqlite:///PATH or postgresql://…. Other games at TO_URL stay as they are. Stop the
    server first, or moves made from now on are left behind.
    """
    from gofish.store import store_at
    from gofish.store.copying import clashes, copy_games

    now = time.time()
    with using(from_url, "FROM_URL") as source:
        with failing_as("Cannot use TO_URL"):
            target = store_at(to_url)
            target.set_up()
        with closing(target), failing_as("Copying stopped, and may be run again"):
            if not overwrite and (ids := clashes(source, target, now)):
                raise click.ClickException(
                    f"TO_URL has another version of {_games(len(ids))}, such as {ids[0]}. "
                    "Nothing was copied. Add --overwrite to replace what it has."
                )
            count = copy_games(source, target, now)
    click.echo(f"Copied and checked {_games(count)}.")


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"
