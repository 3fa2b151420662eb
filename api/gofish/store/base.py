"""What both databases do, in the SQL that they share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from gofish.store.waiters import Waiters

Row = tuple[Any, ...]
Statement = tuple[str, Row]


class StoreUnavailable(Exception):
    """The database is stopped, locked, full or not writable."""


class SavedGame(NamedTuple):
    id: str
    format: int
    revision: int  # 1 for a new game, and one more with each save
    expires_at: int  # Unix time
    document: bytes


class Change(NamedTuple):
    """A game's next record, and what to append to its log: the events up to `last_seq`."""

    record: SavedGame
    last_seq: int
    entry: bytes | None


_LOAD = (
    "SELECT id, format, revision, expires_at, document FROM games WHERE id = ? AND expires_at > ?"
)
_ENTRIES = (
    "SELECT format, entry FROM game_log"
    " WHERE game_id = ? AND last_seq > ? AND last_seq <= ? ORDER BY last_seq"
)
_INSERT = (
    "INSERT INTO games (id, format, revision, expires_at, document) VALUES (?, ?, ?, ?, ?)"
    " ON CONFLICT DO NOTHING"
)
_UPDATE = (
    "UPDATE games SET format = ?, revision = ?, expires_at = ?, document = ?"
    " WHERE id = ? AND revision = ?"
)
_APPEND = "INSERT INTO game_log (game_id, last_seq, format, entry) VALUES (?, ?, ?, ?)"
# The outer test spares a game that was saved while the inner query ran.
_SWEEP = (
    "DELETE FROM games WHERE expires_at <= ?"
    " AND id IN (SELECT id FROM games WHERE expires_at <= ? LIMIT ?)"
)


class Store(ABC):
    """Every method raises `StoreUnavailable` within seconds rather than hang."""

    def __init__(self) -> None:
        self.waiters = Waiters(self._watch)

    def load(self, game_id: str, now: float) -> SavedGame | None:
        rows = self._read(_LOAD, (game_id, int(now)))
        return SavedGame(*rows[0]) if rows else None

    def entries(self, game_id: str, after: int, up_to: int) -> list[tuple[int, bytes]]:
        """The log entries, each with its format, that hold events in this range."""
        return self._read(_ENTRIES, (game_id, after, up_to))

    def save(self, *changes: Change) -> bool:
        """Save all the changes, or none if someone else has saved one of those games first."""
        statements: list[Statement] = []
        for record, last_seq, entry in changes:
            if record.revision == 1:
                statements.append((_INSERT, record))
            else:
                statements.append((_UPDATE, (*record[1:], record.id, record.revision - 1)))
            if entry is not None:
                statements.append((_APPEND, (record.id, last_seq, record.format, entry)))
        return self._write(statements) > 0

    def sweep(self, now: float, limit: int) -> int:
        """Delete up to `limit` expired games with their logs, and return how many."""
        return self._write([(_SWEEP, (int(now), int(now), limit))])

    def ping(self) -> None:
        self._read("SELECT 1 FROM games LIMIT 1", ())

    @abstractmethod
    def set_up(self) -> None:
        """Create the tables if they are missing, and make sure that we may write to them."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _read(self, sql: str, values: Row) -> list[Row]: ...

    @abstractmethod
    def _write(self, statements: Sequence[Statement]) -> int:
        """Run one transaction and return how many rows its last statement changed.

        If a statement changes no row, undo the others and return 0.
        """

    @abstractmethod
    def _watch(self) -> None:
        """Wake the waiters of each game whose log grows, for as long as anyone waits.

        Changes before watching began are unknown, so it starts by waking everyone.
        """
