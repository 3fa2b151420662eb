"""Games in a SQLite file, which any number of processes on one machine can share."""

import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from gofish.settings import DEFAULTS, Limits
from gofish.store.base import (
    UNOWNED,
    Row,
    Statement,
    Store,
    StoreDamaged,
    StoreUnavailable,
    Unchecked,
)
from gofish.store.news import POLL_SECONDS, News, Poll
from gofish.store.sqlite_log import OffLoop, WriteAheadLog, in_place
from gofish.store.waiters import Stamp, Waiters

T = TypeVar("T")

LOCK_SECONDS = 2.0
WATCH_SECONDS = 0.01
LOG_BYTES_KEPT = 16 * 2**20

# NORMAL does not sync the write-ahead log at a commit: `WriteAheadLog` does, after it.
# SQLite's own checkpoint, which stalls a worker, is left for when ours falls far behind.
_SESSION = f"""
PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA wal_autocheckpoint = 20000;
PRAGMA journal_size_limit = {LOG_BYTES_KEPT}; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON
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
_ADD_ROOMS = (
    "ALTER TABLE games ADD COLUMN room_id TEXT REFERENCES games (id) ON DELETE CASCADE",
    "DROP INDEX IF EXISTS games_by_expiry",
    f"CREATE INDEX games_to_sweep ON games (expires_at) WHERE {UNOWNED}",
    "CREATE INDEX games_by_room ON games (room_id, expires_at) WHERE room_id IS NOT NULL",
    "CREATE INDEX games_by_format ON games (format)",
    """CREATE TABLE results (
        room_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        member INTEGER NOT NULL,
        heading TEXT NOT NULL,
        topic TEXT NOT NULL,
        measure TEXT NOT NULL,
        amount INTEGER NOT NULL,
        PRIMARY KEY (room_id, member, heading, topic, measure)
    ) WITHOUT ROWID""",
)
_NEW_IN_LOG = (
    "SELECT number, game_id, revision, expires_at FROM game_log JOIN games ON id = game_id"
    " WHERE number > ? ORDER BY number"
)


class SqliteStore(Store):
    def __init__(
        self,
        path: str,
        limits: Limits = DEFAULTS,
        redis_url: str | None = None,
        off_loop: OffLoop = in_place,
    ) -> None:
        super().__init__(limits, redis_url)
        self._path, self._off_loop = path, off_loop
        self._lock = threading.Lock()
        self._db: sqlite3.Connection | None = None
        self._log: WriteAheadLog | None = None  # a database in memory has none

    def set_up(self) -> None:
        try:
            for sql in _SET_UP:
                self._read(sql, ())
            self._when_free(self._add_rooms)
        except StoreUnavailable as error:
            raise StoreUnavailable(f"{self._path}: {error}") from error

    def _add_rooms(self, db: sqlite3.Connection) -> None:
        db.execute("BEGIN IMMEDIATE")
        with db:
            if not db.execute(self._HAS_ROOMS).fetchall():
                for sql in _ADD_ROOMS:
                    db.execute(sql)

    def erase_deleted(self) -> None:
        """`secure_delete` has zeroed it in the newest pages. Older ones are in the file and log."""
        self._log = self._log or self._when_free(self._log_of)
        if self._log:
            self._log.empty()

    def compact(self) -> None:
        with suppress(StoreUnavailable):  # it needs room for a copy, and the file to itself
            self._read("VACUUM", ())
        self.erase_deleted()

    def check_exists(self) -> None:
        if not Path(self._path).is_file():
            raise StoreUnavailable(f"there is no file {Path(self._path).absolute()}")
        super().check_exists()

    def seal(self) -> None:
        """Make it one file with no log beside it, and have SQLite check every page of that."""
        self._close_log()
        self._read("PRAGMA journal_mode = DELETE", ())
        if (found := self._read("PRAGMA integrity_check(1)", ())) != [("ok",)]:
            raise StoreDamaged(found[0][0])

    def close(self) -> None:
        super().close()
        with self._lock:
            self._close_log()
            if self._db:
                self._db.close()

    def _close_log(self) -> None:
        log, self._log = self._log, None
        if log:
            log.close()

    def _read(self, sql: str, values: Row) -> list[Row]:
        return self._when_free(lambda db: db.execute(sql, values).fetchall())

    def _write(self, statements: Sequence[Statement]) -> int:
        def write(db: sqlite3.Connection) -> int:
            self._log = self._log or self._log_of(db)
            changed = _transaction(db, statements)
            if self._log:
                self._log.checkpoint_if_due(db.total_changes)
            return changed

        changed = self._when_free(write)
        if changed and self._log:
            self._log.sync()
        return changed

    def _log_of(self, db: sqlite3.Connection) -> WriteAheadLog | None:
        db.execute("SELECT 1 FROM games LIMIT 1").fetchall()  # the first read opens the log
        if db.execute("PRAGMA journal_mode").fetchall() != [("wal",)]:
            return None
        [(_, _, path), *_] = db.execute("PRAGMA database_list")  # with links followed
        try:
            return WriteAheadLog(path, self._off_loop)
        except OSError as error:
            raise StoreUnavailable(f"{error.filename}: {error.strerror}") from error

    def _when_free(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do the work, letting other requests run while another process holds the file."""
        pause, give_up = 0.0001, time.monotonic() + LOCK_SECONDS
        while True:
            try:
                with self._lock:
                    self._db = self._db or _connect(self._path)
                    return work(self._db)
            except sqlite3.DatabaseError as error:
                name = getattr(error, "sqlite_errorname", "")
                if name.startswith("SQLITE_CORRUPT"):
                    raise StoreDamaged(str(error)) from error
                if not name.startswith("SQLITE_BUSY") or time.monotonic() > give_up:
                    raise StoreUnavailable(str(error)) from error
            time.sleep(pause)
            pause = min(pause * 2, 0.02)

    def _own_news(self) -> News:
        return _LogReader(self.waiters, self.poll, self._read)


class _LogReader(News):
    """Nobody announces a save. Each worker looks for new rows at the end of the log."""

    def __init__(self, waiters: Waiters, poll: Poll, read: Callable[[str, Row], list[Row]]) -> None:
        super().__init__(waiters, poll)
        self._read = read

    def watch(self) -> None:
        [(last,)] = self._read("SELECT coalesce(max(number), 0) FROM game_log", ())
        next_poll = 0.0
        while True:
            if time.monotonic() > next_poll:  # a deleted game leaves no trace in the log
                self._poll(self._waiters.games)
                next_poll = time.monotonic() + POLL_SECONDS
            time.sleep(WATCH_SECONDS)
            if not self._waiters.anyone:
                return
            for number, game_id, *stamp in self._read(_NEW_IN_LOG, (last,)):
                self._waiters.wake(game_id, Stamp(*stamp))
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
            if not (changed := db.execute(sql, values).rowcount or isinstance(sql, Unchecked)):
                return 0
        db.execute("COMMIT")
        return changed
    finally:
        db.rollback()  # does nothing after a commit
