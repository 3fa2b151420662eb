"""The `--database` option, and what the commands that take it share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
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


@contextmanager
def using(url: str | None, role: str = "the database") -> Iterator["Store"]:
    """A database that must be there already."""
    from gofish.store import existing_store  # not in the master: see server/application.py

    with failing_as(f"Cannot use {role}"):
        store = existing_store(default_database() if url is None else url)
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
