"""`gofish serve`"""

import errno
import multiprocessing
import os
import socket
import sys

import click

from gofish.cli.database import database_option, default_database, using
from gofish.server.addresses import listen, welcome
from gofish.settings import Limits


def _default_workers() -> int:
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, 4)


@click.command(context_settings={"show_default": True})
@click.option(
    "--host",
    envvar="GOFISH_HOST",
    show_envvar=True,
    default="127.0.0.1",
    help="The address to listen on. 0.0.0.0 lets in other devices.",
)
@click.option(
    "--port",
    envvar="PORT",
    show_envvar=True,
    type=click.IntRange(0, 65535),
    default=8000,
    help="0 picks a free one.",
)
@database_option
@click.option(
    "--workers",
    envvar="WEB_CONCURRENCY",
    show_envvar=True,
    type=click.IntRange(min=1),
    default=_default_workers,
    show_default="one per core, at most 4",
    help="Processes that answer requests.",
)
@click.option(
    "--create-limit",
    envvar="GOFISH_CREATE_LIMIT",
    show_envvar=True,
    type=click.IntRange(min=0),
    default=Limits.create_limit,
    help="New games a minute per client address and worker. 0 turns the limit off.",
)
@click.option(
    "--max-waiting",
    envvar="GOFISH_MAX_WAITING",
    show_envvar=True,
    type=click.IntRange(min=1),
    default=Limits.max_waiting,
    help="Long polls that each worker holds. More get a 503.",
)
@click.option(
    "--trusted-proxies",
    envvar="GOFISH_TRUSTED_PROXIES",
    show_envvar=True,
    type=click.IntRange(min=0),
    default=Limits.trusted_proxies,
    help="How many proxies in front of this server add to X-Forwarded-For.",
)
@click.option(
    "--keep-days",
    envvar="GOFISH_KEEP_DAYS",
    show_envvar=True,
    type=click.IntRange(1, 36500),
    default=Limits.keep_days,
    help="Days that a game is kept after its last change.",
)
@click.option(
    "--database-connections",
    envvar="GOFISH_DATABASE_CONNECTIONS",
    show_envvar=True,
    type=click.IntRange(min=1),
    default=Limits.database_connections,
    help="Connections to PostgreSQL that each worker may open, besides one to listen on.",
)
@click.option(
    "--keep-alive",
    envvar="GOFISH_KEEP_ALIVE",
    show_envvar=True,
    type=click.IntRange(1, 86400),
    default=Limits.keep_alive,
    help="Seconds that an idle connection stays open. Make it longer than your proxy's.",
)
def serve(host: str, port: int, database: str | None, workers: int, **limits: int) -> None:
    """Serve the API, the page and the docs on one port."""
    os.environ.pop("WEB_CONCURRENCY", None)  # gunicorn reads it on import, and fails if it is empty
    from gofish.server.application import Application
    from gofish.server.master import heartbeat_folder

    if not heartbeat_folder():
        raise click.ClickException("No temporary folder is writable. Set TMPDIR.")
    listener = _listen(host, port)
    database = database or default_database(make_folder=True)
    _prepare(database)
    lines = "\n".join(welcome(*listener.getsockname()[:2]))
    master = os.getpid()
    try:
        Application(listener, workers, database, Limits(**limits), lambda: click.echo(lines)).run()
    finally:
        # Workers are forks, and leave by this way too.
        if os.getpid() == master and database.startswith("sqlite:"):
            with using(database):
                pass  # closing moves the games from the write-ahead log into the file


def _listen(host: str, port: int) -> socket.socket:
    try:
        return listen(host, port)
    except (OSError, TypeError) as error:  # TypeError: a host name that cannot be encoded
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = f"Port {port} is in use. Stop what uses it, or choose another with --port."
        else:
            cause = getattr(error, "strerror", error)
            message = f"Cannot listen on {host}:{port}: {cause}. Check --host and --port."
        raise click.ClickException(message) from error


def _prepare(database: str) -> None:
    """Create the tables or fail in one line. In a child, so that the master imports no driver."""
    if database == "sqlite:///:memory:":
        raise click.ClickException("Workers cannot share memory. Give --database a file.")
    child = multiprocessing.get_context("fork").Process(target=_try_database, args=[database])
    child.start()
    child.join()
    if child.exitcode:
        sys.exit(1)


def _try_database(database: str) -> None:
    from gofish.store import open_store
    from gofish.store.base import StoreUnavailable

    try:
        open_store(database).close()
    except StoreUnavailable as error:
        sys.exit(f"Error: Cannot use the database: {error}. Check --database.")
