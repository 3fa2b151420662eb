"""Games in a SQLite file, which any number of processes on one machine can share."""

import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import TypeVar

from gevent.monkey import get_original

from gofish.store.base import Row, Statement, Store, StoreUnavailable

T = TypeVar("T")

LOCK_SECONDS = 2.0
WATCH_SECONDS = 0.01
WRITES_PER_CHECKPOINT = 500

# A thread of the system, even after gevent has made `threading` cooperative.
_start_thread = get_original("_thread", "start_new_thread")

# In WAL mode, NORMAL loses nothing when a process dies. A power cut can undo the last commits.
# SQLite's own checkpoint, which stalls a worker, is left for when ours falls far behind.
_SESSION = """
PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA wal_autocheckpoint = 20000
"""
_SET_UP = (
    "PRAGMA journal_mode = WAL",
    """CREATE TABLE IF NOT EXISTS games (
        id TEXT PRIMARY KEY,
        format INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        expires_at INTEGER NOT NULL,
        document BLOB NOT NULL
    )""",
    "CREATE INDEX IF NOT EXISTS games_by_expiry ON games (expires_at)",
    # AUTOINCREMENT never reuses a number, so the watcher can ask for all that is new.
    """CREATE TABLE IF NOT EXISTS game_log (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        last_seq INTEGER NOT NULL,
        format INTEGER NOT NULL,
        entry BLOB NOT NULL,
        UNIQUE (game_id, last_seq)
    )""",
    # Changes nothing, but fails now, rather than at the first move, if the file is read-only.
    "DELETE FROM games WHERE 0",
)


class SqliteStore(Store):
    def __init__(self, path: str) -> None:
        super().__init__()
        self._path = path
        self._lock = threading.Lock()
        self._db: sqlite3.Connection | None = None
        self._writes = 0

    def set_up(self) -> None:
        try:
            for sql in _SET_UP:
                self._read(sql, ())
        except StoreUnavailable as error:
            raise StoreUnavailable(f"{self._path}: {error}") from error

    def close(self) -> None:
        self.waiters.close()
        with self._lock:
            if self._db:
                self._db.close()

    def _read(self, sql: str, values: Row) -> list[Row]:
        return self._when_free(lambda db: db.execute(sql, values).fetchall())

    def _write(self, statements: Sequence[Statement]) -> int:
        changed = self._when_free(lambda db: _transaction(db, statements))
        self._writes += 1
        if self._writes % WRITES_PER_CHECKPOINT == 0:
            _start_thread(_checkpoint, (self._path,))
        return changed

    def _when_free(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do the work, letting other requests run while another process holds the file."""
        pause, give_up = 0.0001, time.monotonic() + LOCK_SECONDS
        while True:
            try:
                with self._lock:
                    self._db = self._db or _connect(self._path)
                    return work(self._db)
            except sqlite3.DatabaseError as error:
                busy = getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
                if not busy or time.monotonic() > give_up:
                    raise StoreUnavailable(str(error)) from error
            time.sleep(pause)
            pause = min(pause * 2, 0.02)

    def _watch(self) -> None:
        [(last,)] = self._read("SELECT coalesce(max(number), 0) FROM game_log", ())
        self.waiters.wake_all()
        while True:
            time.sleep(WATCH_SECONDS)
            if not self.waiters.anyone:
                return
            new = "SELECT number, game_id FROM game_log WHERE number > ? ORDER BY number"
            for number, game_id in self._read(new, (last,)):
                self.waiters.wake(game_id)
                last = number


def _connect(path: str) -> sqlite3.Connection:
    # No timeout: SQLite would sleep in C, and with it every request of this worker.
    db = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
    db.executescript(_SESSION)
    return db


def _transaction(db: sqlite3.Connection, statements: Sequence[Statement]) -> int:
    db.execute("BEGIN IMMEDIATE")
    try:
        for sql, values in statements:
            if not (changed := db.execute(sql, values).rowcount):
                return 0
        db.execute("COMMIT")
        return changed
    finally:
        db.rollback()  # does nothing after a commit


def _checkpoint(path: str) -> None:
    """Copy the write-ahead log into the file, waiting for the disk where no request has to.

    The log starts over only once all of it is copied. Each pass leaves less to the next, so the
    last, which holds writers back, is brief. If one fails, the next checkpoint makes up for it.
    """
    with suppress(sqlite3.Error), closing(sqlite3.connect(path, timeout=0.05)) as db:
        db.execute("PRAGMA synchronous = NORMAL")
        for mode in ("PASSIVE", "PASSIVE", "PASSIVE", "FULL"):
            db.execute(f"PRAGMA wal_checkpoint({mode})")
