"""`gofish backup` and `gofish copy`"""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gofish.cli.database import (
    database_option,
    default_database,
    described,
    failing_as,
    make_data_folder,
    using,
)
from gofish.cli.signals import exit_when_killed

if TYPE_CHECKING:
    from gofish.cli.selection import Selection

STREAM = "-"  # standard output or input, in place of a file


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True))
@database_option
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
def backup(file: str, database: str | None, overwrite: bool) -> None:
    """Write every game to FILE, or with - to standard output. Safe while the server runs.

    FILE is a SQLite database, also when the games are in PostgreSQL. `gofish copy` restores it.

    Each game is opened as the server would open it. If one is damaged, the command names it and
    fails. It still writes the sound games, but never over an earlier backup.
    """
    from gofish.cli.selection import Selection  # not in the master: see server/application.py

    database = database or default_database()
    place = "standard output" if file == STREAM else file
    with using(database) as source, failing_as(f"Cannot back up to {place}"):
        selection = Selection(source, time.time())
        if file == STREAM:
            _to_standard_output(selection)
        else:
            _check_replaceable(Path(file), database, overwrite)
            written = _to_file(selection, Path(file))
            place = file if written == Path(file) else f"{written}, and left {file} as it was"
    _report(selection, f"Wrote and checked {_taken(selection)} in {place}.", err=file == STREAM)


def _check_replaceable(file: Path, database: str, overwrite: bool) -> None:
    if not file.exists():
        return
    source = database.removeprefix("sqlite:///")
    is_source = source != database and file.samefile(source)
    if is_source or file.with_name(f"{file.name}-wal").exists() or not file.is_file():
        raise click.ClickException(f"{file} is in use. Choose another name.")
    if not overwrite:
        raise click.ClickException(f"{file} exists. Choose another name, or add --overwrite.")


def _to_standard_output(selection: "Selection") -> None:
    if sys.stdout.isatty():
        raise click.ClickException("A backup is not text. Send it to a file or a program.")
    with _draft() as draft:
        _write(selection, draft)
        with draft.open("rb") as written:
            shutil.copyfileobj(written, sys.stdout.buffer)
        sys.stdout.buffer.flush()


def _to_file(selection: "Selection", file: Path) -> Path:
    """Returns the file that was written. It appears whole or not at all."""
    with _draft(file.parent) as draft:
        _write(selection, draft)
        with draft.open("rb") as written:
            os.fsync(written.fileno())
        if selection.damaged and file.exists():  # it may hold the last sound copy of those games
            names = (file.with_stem(f"{file.stem}.sound-{number}") for number in count(1))
            file = next(name for name in names if not name.exists())
        return draft.replace(file)


def _write(selection: "Selection", draft: Path) -> None:
    from gofish.store.copying import write_games
    from gofish.store.sqlite import SqliteStore

    with closing(SqliteStore(str(draft))) as target:
        target.set_up()
        write_games(selection, target)
        target.seal()


@contextmanager
def _draft(parent: Path | None = None) -> Iterator[Path]:
    """An empty file that is gone afterwards, even if we are told to stop."""
    prefix = "gofish-unfinished-"  # not hidden, so that what a power cut leaves behind is noticed
    with exit_when_killed(), tempfile.TemporaryDirectory(prefix=prefix, dir=parent) as folder:
        draft = Path(folder, "backup.db")
        draft.touch(mode=0o600)  # it holds names, and the seeds of games in play
        yield draft


@click.command()
@click.argument("from_url")
@click.argument("to_url", envvar="GOFISH_DATABASE_URL", default=default_database)
@click.option("--overwrite", is_flag=True, help="Replace games that both have and that differ.")
@click.option("--renew", is_flag=True, help="Bring back expired games, as if just played.")
def copy(from_url: str, to_url: str, overwrite: bool, renew: bool) -> None:
    """Copy every game to another database. Links and tokens keep working.

    Each URL is sqlite:///PATH or postgresql://…, and a FROM_URL of - reads a backup from standard
    input. TO_URL defaults to GOFISH_DATABASE_URL, or else the file in your data folder, and its
    other games stay as they are. Stop the server first, or moves made from now on are left behind.
    A damaged game is named and left out, and the command then fails.
    """
    from gofish.cli.selection import Selection
    from gofish.migration import migrate
    from gofish.settings import Limits
    from gofish.store import store_at
    from gofish.store.copying import clashes, write_games

    if from_url == to_url:
        raise click.ClickException("That is the database in use. Give another as TO_URL.")
    now = time.time()
    with _readable(from_url) as url, using(url, "FROM_URL") as source:
        with failing_as("Cannot use TO_URL"):
            if to_url == default_database():  # on a new machine, no server has made its folder
                make_data_folder()
            target = store_at(to_url)
            target.set_up()
            migrate(target, now, Limits.keep_days)
        with closing(target), failing_as("Copying stopped, and may be run again"):
            if not overwrite and (
                ids := clashes(Selection(source, now, renew, convert=True), target)
            ):
                raise click.ClickException(
                    f"TO_URL has another version of {_count(len(ids))}, such as {ids[0]}. "
                    "Nothing was copied. Add --overwrite to replace what it has."
                )
            selection = Selection(source, now, renew, convert=True)
            write_games(selection, target)
    _report(selection, f"Copied and checked {_taken(selection)} in {described(to_url)}.")


@contextmanager
def _readable(from_url: str) -> Iterator[str]:
    if from_url != STREAM:
        yield from_url
        return
    with failing_as("Cannot read standard input"), _draft() as draft:
        with draft.open("wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
        if not draft.stat().st_size:
            raise click.ClickException("Standard input is empty, so there is no backup to copy.")
        yield f"sqlite:///{draft}"


def _report(selection: "Selection", done: str, err: bool = False) -> None:
    lines = [done]
    if selection.renewed:
        lines.append(f"Renewed {selection.renewed:,} that had expired.")
    if selection.expired:
        lines.append(
            f"Left out {selection.expired:,} that had expired. `gofish copy --renew` brings such "
            "games back."
        )
    if selection.unopened:
        lines.append(f"Could not open {selection.unopened:,} of them, which a newer release saved.")
    click.echo("\n".join(lines), err=err)
    for game_id, fault in selection.damaged.items():
        click.echo(f"{game_id} is damaged: {fault}.", err=True)
    if selection.damaged:
        raise click.ClickException(
            f"Left out {_count(len(selection.damaged), 'damaged game')}. Restore from an earlier "
            "backup, or use `gofish games delete`."
        )


def _taken(selection: "Selection") -> str:
    games = _count(selection.games)
    return f"{games} and {_count(selection.lessons, 'lesson')}" if selection.lessons else games


def _count(number: int, noun: str = "game") -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
