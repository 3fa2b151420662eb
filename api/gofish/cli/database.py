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
    """A database that must be there already. Its failures become one line."""
    from gofish.store import existing_store  # not in the master: see server/application.py
    from gofish.store.base import StoreUnavailable

    try:
        with closing(existing_store(url or default_database())) as store:
            yield store
    except StoreUnavailable as error:
        raise click.ClickException(f"Cannot use {role}: {error}.") from error
