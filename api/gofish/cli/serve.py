"""`gofish serve`"""

import errno
import multiprocessing
import os
import re
import socket
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

import click

from gofish.cli.database import database_option, database_to_serve, described, using
from gofish.server.addresses import listen, welcome
from gofish.settings import Access, Limits, usable_cores

_ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d+)?", re.IGNORECASE | re.ASCII)


def _check_token(
    _context: click.Context, _option: click.Parameter, token: str | None
) -> str | None:
    if token is not None and not token.strip():
        raise click.BadParameter("It is blank.")
    return token and token.strip()  # one read from a file ends with a line break


def _check_origins(
    _context: click.Context, _option: click.Parameter, given: tuple[str, ...]
) -> tuple[str, ...]:
    origins = [each.removesuffix("/") for text in given for each in text.replace(",", " ").split()]
    for origin in origins:
        if not _ORIGIN.fullmatch(origin):
            raise click.BadParameter(
                f"{origin} is not an origin. Give the scheme and the host in ASCII, with no path, "
                "as in https://school.example or https://*.school.example."
            )
    return tuple(origins)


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
    "--redis",
    envvar="GOFISH_REDIS_URL",
    show_envvar=True,
    metavar="URL",
    help="A Redis or Valkey through which workers tell of moves and share rate limits.",
)
@click.option(
    "--workers",
    envvar="WEB_CONCURRENCY",
    show_envvar=True,
    type=click.IntRange(min=1),
    default=lambda: min(usable_cores(), 4),
    show_default="one per core, at most 4",
    help="Processes that answer requests.",
)
@click.option(
    "--create-limit",
    envvar="GOFISH_CREATE_LIMIT",
    show_envvar=True,
    type=click.IntRange(min=0),
    default=Limits.create_limit,
    help="New games a minute per client address. 0 is no limit.",
)
@click.option(
    "--max-games",
    envvar="GOFISH_MAX_GAMES",
    show_envvar=True,
    type=click.IntRange(min=0),
    default=Limits.max_games,
    help="Games that the database may hold. Past it new ones are refused. 0 is no limit.",
)
@click.option(
    "--max-waiting",
    envvar="GOFISH_MAX_WAITING",
    show_envvar=True,
    type=click.IntRange(min=1),
    default=Limits.max_waiting,
    help="Long polls and streams that each worker holds. Players come before watchers.",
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
@click.option(
    "--metrics/--no-metrics",
    envvar="GOFISH_METRICS",
    show_envvar=True,
    default=None,
    show_default="only with --metrics-token",
    help="Serve /metrics. Without a token, anyone who reaches the port can read it.",
)
@click.option(
    "--metrics-token",
    envvar="GOFISH_METRICS_TOKEN",
    show_envvar=True,
    metavar="TOKEN",
    callback=_check_token,
    help="Serve /metrics only to requests with the header `Authorization: Bearer TOKEN`.",
)
@click.option(
    "--embed-origin",
    "embed_origins",
    envvar="GOFISH_EMBED_ORIGINS",
    show_envvar=True,
    multiple=True,
    metavar="ORIGIN",
    callback=_check_origins,
    help="A site that may show the page in a frame, such as https://school.example. Repeatable.",
)
def serve(
    host: str,
    port: int,
    database: str | None,
    redis: str | None,
    workers: int,
    metrics: bool | None,
    metrics_token: str | None,
    embed_origins: tuple[str, ...],
    **limits: Any,
) -> None:
    """Serve the API, the page and the docs on one port."""
    if sys.platform == "win32":
        raise click.ClickException("The server needs a Unix system. Use WSL or the container.")
    os.environ.pop("WEB_CONCURRENCY", None)  # gunicorn reads it on import, and fails if it is empty
    from gofish.server.application import Application
    from gofish.server.master import heartbeat_folder

    if not heartbeat_folder():
        raise click.ClickException("No temporary folder is writable. Set TMPDIR.")
    listener = _listen(host, port)
    database = database_to_serve(database)
    _prepare(database, redis, limits["keep_days"])
    lines = "\n".join(
        [*welcome(*listener.getsockname()[:2]), f"Games are in {described(database)}"]
    )
    access = Access(
        bool(metrics_token) if metrics is None else metrics, metrics_token, embed_origins
    )
    master = os.getpid()
    try:
        Application(
            listener, workers, database, redis, Limits(**limits), access, lambda: click.echo(lines)
        ).run()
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


def _prepare(database: str, redis: str | None, keep_days: int) -> None:
    """Set up the database or fail in one line. In a child, so that the master imports no driver."""
    if database == "sqlite:///:memory:":
        raise click.ClickException("Workers cannot share memory. Give --database a file.")
    _in_a_child(partial(_try_database, keep_days=keep_days), database)
    if redis:
        _in_a_child(_try_redis, redis)


def _in_a_child(attempt: Callable[[str], None], url: str) -> None:
    child = multiprocessing.get_context("fork").Process(target=attempt, args=[url])
    child.start()
    child.join()
    if child.exitcode:
        sys.exit(1)


def _try_database(database: str, keep_days: int) -> None:
    from gofish.migration import migrate
    from gofish.store import open_store
    from gofish.store.base import StoreUnavailable

    try:
        with closing(open_store(database)) as store:
            migrate(store, time.time(), keep_days)
    except StoreUnavailable as error:
        sys.exit(f"Error: Cannot use the database: {error}. Check --database.")


def _try_redis(url: str) -> None:
    """An address that can never work stops us. A Redis that is down does not."""
    try:
        from redis import RedisError

        from gofish.store.redis import redis_at
    except ImportError:
        sys.exit("Error: --redis needs redis-py. In a checkout, run: pip install '.[redis]'")
    try:
        redis_at(url).ping()
    except (ValueError, TypeError):  # their messages can quote the password
        sys.exit(
            "Error: --redis must be like redis://:PASSWORD@HOST:6379 or rediss://…,"
            " with the password percent-encoded."
        )
    except RedisError as error:
        click.echo(f"Warning: Going on without Redis until it answers. {error}", err=True)
