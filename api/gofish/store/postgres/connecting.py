"""Reaching PostgreSQL: its address, its several hosts, a pooler in between, and giving up."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import gevent
import psycopg
from psycopg.conninfo import conninfo_to_dict, timeout_from_conninfo

from gofish.store.base import Row, StoreDamaged, StoreUnavailable

Connection = psycopg.Connection[Row]

PATIENCE_SECONDS = 3.0
SECONDS_PER_HOST = 2  # unless the address has a connect_timeout; the least that libpq allows

# The database gives up first, so that a slow statement does not run on after its request.
_SESSION = "SET statement_timeout = '2s'; SET idle_in_transaction_session_timeout = '5s'"
# A refusal to connect carries no error code. These are PostgreSQL's words and the poolers'.
_NO_MORE = re.compile(r"too many (clients|connections)|connection slots|max.client.conn", re.I)


class NoMoreConnections(StoreUnavailable):
    """The server has given out all the connections that it allows."""


class Connector:
    def __init__(self, url: str) -> None:
        self._url = url
        self._last_host: tuple[str, str] | None = None
        # A pooler may give each transaction another session, so nothing can be kept in one.
        self.through_pooler = False

    def connect(self) -> Connection:
        options = self._options()
        hosts = options.get("host", "").count(",") + 1
        with patience(hosts * _seconds_per_host(options) + 1):
            db = psycopg.connect(autocommit=True, **options)
            try:
                self._prepare(db)
            except BaseException:
                db.close()
                raise
        self._last_host = db.info.host, str(db.info.port)
        return db

    def _prepare(self, db: Connection) -> None:
        # A pooler greets us with a process id of its own making.
        [(pid,)] = db.execute("SELECT pg_backend_pid()").fetchall()
        self.through_pooler = pid != db.info.backend_pid
        if self.through_pooler:
            db.prepare_threshold = None
            # A session on which another client once listened passes its notices on to us.
            db.add_notify_handler(lambda _: None)
        else:
            db.execute(_SESSION)

    def _options(self) -> dict[str, Any]:
        options = {"connect_timeout": SECONDS_PER_HOST, **_parse(self._url)}
        hosts, ports = (str(options.get(key, "")).split(",") for key in ("host", "port"))
        if len(hosts) == 1:
            return options
        options.setdefault("target_session_attrs", "read-write")
        if "hostaddr" not in options and len(ports) in (1, len(hosts)):
            # The host that answered last goes first, or a silent one would delay each connection.
            pairs = zip(hosts, ports * len(hosts), strict=False)
            ordered = sorted(pairs, key=lambda at: (at[0], at[1] or "5432") != self._last_host)
            options["host"], options["port"] = map(",".join, zip(*ordered, strict=True))
        return options


def _seconds_per_host(options: dict[str, Any]) -> float:
    try:
        return timeout_from_conninfo(options)
    except psycopg.ProgrammingError:
        raise StoreUnavailable("connect_timeout must be a number of seconds") from None


def _parse(url: str) -> dict[str, Any]:
    """libpq's own complaints would quote the password, or the part of it taken for a port."""
    malformed = StoreUnavailable("the address is malformed; percent-encode the password in it")
    try:
        options = conninfo_to_dict(url)
    except psycopg.ProgrammingError as error:
        unknown = re.search(r'invalid URI query parameter: (".*")', str(error))
        if unknown and "@" not in url.partition("?")[2]:
            raise StoreUnavailable(f"PostgreSQL knows no parameter {unknown[1]}") from None
        raise malformed from None
    if "@" in str(options.get("host")) or not re.fullmatch(r"[\d,]*", str(options.get("port", ""))):
        raise malformed
    return options


@contextmanager
def patience(seconds: float = PATIENCE_SECONDS) -> Iterator[None]:
    """Turn a database that fails, or does not answer at all, into `StoreUnavailable`."""
    try:
        with gevent.Timeout(seconds, StoreUnavailable("the database does not answer")):
            yield
    except psycopg.Error as error:
        # Only the first line: later ones can quote the row, and with it a game's cards.
        cause = str(error).strip().partition("\n")[0]
        if isinstance(error, psycopg.errors.DataCorrupted | psycopg.errors.IndexCorrupted):
            raise StoreDamaged(cause) from None
        if _NO_MORE.search(str(error)):
            raise NoMoreConnections(cause) from None
        raise StoreUnavailable(cause) from None
