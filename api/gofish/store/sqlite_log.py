"""SQLite's write-ahead log: syncing it, and copying it into the database's file.

SQLite would do both inside a commit, where every request of the worker waits for the disk.
"""

import os
import sqlite3
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from gofish.store.base import StoreUnavailable

ROWS_PER_CHECKPOINT = 1000

# Does work that waits for the disk, and returns when it is done. A server lets others in meanwhile.
OffLoop = Callable[[Callable[[], None]], None]


def in_place(work: Callable[[], None]) -> None:
    work()


class WriteAheadLog:
    """The log of a database that this process has open, so that nobody can delete it."""

    def __init__(self, database: str, off_loop: OffLoop) -> None:
        self._database, self._off_loop = database, off_loop
        self._file = os.open(f"{database}-wal", os.O_RDWR)
        self._syncing, self._checkpointing = threading.Lock(), threading.Lock()
        self._syncs_begun = self._last_sync_done = 0
        self._rows_at_checkpoint = 0

    def sync(self) -> None:
        """Return once all that is committed is on the disk. Those who wait share one sync."""
        needed = self._syncs_begun + 1  # one that has begun may have missed our commit
        with self._syncing:
            if self._last_sync_done >= needed:
                return
            try:
                self._off_loop(self._sync_now)
            except OSError as error:
                raise StoreUnavailable(f"the disk failed: {error.strerror}") from error
            self._last_sync_done = self._syncs_begun

    def checkpoint_if_due(self, rows_changed: int) -> None:
        """By rows, since deleting one game can change thousands. Nobody waits for it."""
        due = rows_changed - self._rows_at_checkpoint >= ROWS_PER_CHECKPOINT
        if due and self._checkpointing.acquire(blocking=False):
            self._rows_at_checkpoint = rows_changed
            threading.Thread(target=self._checkpoint_aside, daemon=True).start()

    def empty(self) -> None:
        """Copy all of it into the file and cut it to nothing, unless someone is using it."""
        with self._checkpointing:
            if os.fstat(self._file).st_size:
                self._off_loop(lambda: _checkpoint(self._database, truncate=True))

    def close(self) -> None:
        """Leave all that is saved in the database's file, even if others still have it open."""
        with self._checkpointing, self._syncing:
            _checkpoint(self._database)
            os.close(self._file)

    def _sync_now(self) -> None:
        self._syncs_begun += 1
        _flush(self._file)

    def _checkpoint_aside(self) -> None:
        try:
            self._off_loop(lambda: _checkpoint(self._database))
        finally:
            self._checkpointing.release()


def _flush(file: int) -> None:
    if sys.platform == "linux":
        os.fdatasync(file)
    elif sys.platform == "darwin":  # where fsync leaves the data in the drive's cache
        import fcntl

        fcntl.fcntl(file, fcntl.F_FULLFSYNC)
    else:
        os.fsync(file)


def _checkpoint(path: str, truncate: bool = False) -> None:
    """Copy the write-ahead log into the file, waiting for the disk where no request has to.

    The log starts over only once all of it is copied. Each pass leaves less to the next, so the
    last, which holds writers back, is brief. If one fails, the next checkpoint makes up for it.

    Up to version 3.51.2, SQLite can lose commits if a writer starts the log over while a
    checkpoint begins (its "WAL-reset bug"). A transaction held open meanwhile stops either the
    writer from starting over or the checkpoint from copying.
    """
    passes = [("BEGIN", "PASSIVE")] * 3 + [("BEGIN IMMEDIATE", "PASSIVE")]
    if truncate:
        passes.append(("BEGIN", "TRUNCATE"))
    with suppress(sqlite3.Error), _connect(path) as db, _connect(path) as guard:
        db.executescript("PRAGMA synchronous = NORMAL; PRAGMA fullfsync = ON")
        db.execute("PRAGMA busy_timeout = 0")  # TRUNCATE would hold writers back while it waits
        for begin, mode in passes:
            guard.execute(begin)
            guard.execute("SELECT 1 FROM games LIMIT 1").fetchall()
            db.execute(f"PRAGMA wal_checkpoint({mode})").fetchall()
            guard.rollback()


def _connect(path: str) -> closing[sqlite3.Connection]:
    address = f"{Path(path).absolute().as_uri()}?mode=rw"
    return closing(sqlite3.connect(address, uri=True, timeout=0.05, isolation_level=None))
