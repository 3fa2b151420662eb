"""The `--database` option, and what the commands that take it share."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click
from platformdirs import user_data_path

if TYPE_CHECKING:
    from gofish.store.base import Store

database_option = click.option(
    "--database",
    envvar="GOFISH_DATABASE_URL",
    show_envvar=True,
    show_default="a SQLite file in your data folder",
    metavar="URL",
    help="sqlite:///PATH or postgresql://…",
)


def default_database(make_folder: bool = False) -> str:
    try:
        return f"sqlite:///{user_data_path('gofish', ensure_exists=make_folder) / 'games.db'}"
    except OSError as error:
        message = f"Cannot create {error.filename}: {error.strerror}. Choose a --database."
        raise click.ClickException(message) from error


def chosen_database(url: str | None, make_folder: bool = False) -> str:
    """The `--database`, or else the default. Warns if the host offers another."""
    url = url or default_database(make_folder)
    if os.environ.get("DATABASE_URL", "") not in ("", url):
        risk = " Many hosts wipe such a file at each deploy." if url.startswith("sqlite:") else ""
        click.echo(
            f"Warning: DATABASE_URL is set, but gofish ignores it and uses {described(url)}.{risk} "
            "To use that database, set GOFISH_DATABASE_URL to its address.",
            err=True,
        )
    return url


def described(url: str) -> str:
    """Which database this is, without its password."""
    if url.startswith("sqlite:///"):
        return f"the SQLite file {Path(url.removeprefix('sqlite:///')).absolute()}"
    # A password may come before an @ or after a ?, and may hold either.
    address = url.partition("://")[2]
    before_query, _, query = address.partition("?")
    place = "" if "@" in query else before_query.rpartition("@")[2]
    return f"PostgreSQL at {place}" if place else "PostgreSQL"


@contextmanager
def using(url: str | None, role: str = "the database") -> Iterator["Store"]:
    """A database that must be there already."""
    from gofish.store import existing_store  # not in the master: see server/application.py

    with failing_as(f"Cannot use {role}"):
        store = existing_store(chosen_database(None) if url is None else url)
        with closing(store):
            yield store


@contextmanager
def failing_as(lead: str) -> Iterator[None]:
    """Turn a failure of a database or a file into one line."""
    from gofish.store.base import StoreUnavailable

    try:
        yield
    except StoreUnavailable as error:
        raise click.ClickException(f"{lead}: {error}.") from error
    except OSError as error:
        raise click.ClickException(f"{lead}: {error.strerror}.") from error
