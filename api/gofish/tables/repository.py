"""Tables in the store: loading one as it is now, saving it, and reading its log."""

import logging
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

from gofish.game.events import EndEvent
from gofish.settings import Limits
from gofish.store.base import SavedGame, Store, StoreDamaged, StoreUnavailable
from gofish.tables import clock, keys, stored, turns
from gofish.tables.events import Event, LogItem
from gofish.tables.refusals import Refusal, busy, not_found
from gofish.tables.table import Table

# Whoever loses a race to save tries again. Each round has a winner, so this is ample.
MAX_ATTEMPTS = 100
# Enough for a save that was waiting for a lock to notice that it is free.
HEAD_START_SECONDS = 0.05

T = TypeVar("T")

log = logging.getLogger(__name__)


class Repository:
    def __init__(self, store: Store, now: Callable[[], float] = time.time) -> None:
        self.store = store
        self.now = now
        self.keep_days = Limits().keep_days
        self.on_finished: Callable[[str], None] = lambda game_id: None  # after each such save
        self.count: Callable[[str], None] = lambda _: None  # hears "created" and "finished"
        self._outage_at = now()  # until this moment, for all we know, the server was down

    def load(self, game_id: str) -> Table:
        for table, _ in self.attempts(game_id):
            return table
        raise busy()

    def attempts(self, game_id: str) -> Iterator[tuple[Table, int]]:
        """The table, fresh each time, with its version before any timeout that we applied."""
        game_id, timed_out_at = read_id(game_id), None
        for _ in range(MAX_ATTEMPTS):
            now = self.now()
            if not (record := self._ask(self.store.load, game_id, now)):
                raise not_found()
            table = self._open(record)
            version = table.version
            if not clock.is_overdue(table, now):
                yield table, timed_out_at or version
                continue
            self._let_held_move_in(table.id)
            clock.time_out(table, now, self._outage_at)
            if self.save(table):  # on its own, so that it stands if the request is refused
                timed_out_at = version

    def exists(self, game_id: str) -> bool:
        return self._ask(self.store.load, game_id, self.now()) is not None

    def load_many(self, ids: list[str]) -> list[SavedGame]:
        return self._ask(self.store.load_many, ids, self.now())

    def save(self, *tables: Table) -> bool:
        """Let the computers play, then save all the tables, or none if we lost a race."""
        for table in tables:
            turns.let_computers_play(table)
            now = self.now()
            clock.keep(table, now, self.keep_days)
            clock.set_clock(table, now)
        if not self._ask(self.store.save, *map(stored.to_change, tables)):
            return False
        for table in tables:
            if table.status == "finished":
                self.on_finished(table.id)
            if table.revision == 0:
                self.count("created")
            if table.status == "finished" and any(
                isinstance(event, EndEvent) for item in table.unsaved for event in item.events
            ):
                self.count("finished")
        return True

    def items(self, table: Table, after: int) -> list[LogItem]:
        """The log items that hold the events since `after`. Only older ones cost a read."""
        loaded_at = table.unsaved[0].events[0].seq - 1 if table.unsaved else table.version
        if after >= loaded_at:
            return table.unsaved
        try:
            return self._saved_items(table, after, loaded_at) + table.unsaved
        except stored.Damaged as damage:
            raise _damaged(table.id, damage) from None

    def events(self, table: Table, after: int) -> list[Event]:
        items = self.items(table, after)
        return [event for item in items for event in item.events if event.seq > after]

    def _let_held_move_in(self, game_id: str) -> None:
        """A move that came in time may be waiting for a lock. It must save before its timeout."""
        self._ask(self.store.wait_until_writable, game_id)
        time.sleep(HEAD_START_SECONDS)

    def _saved_items(self, table: Table, after: int, up_to: int) -> list[LogItem]:
        entries = stored.packed_entries(table, after)
        if (start := max(after, table.packed_to)) < up_to:
            entries += self._ask(self.store.entries, table.id, start, up_to)
        try:
            return stored.to_log(entries, after, up_to)
        except stored.Damaged:
            # The rows may have gone since we read the table: with the game, or into it.
            if not (record := self._ask(self.store.load, table.id, self.now())):
                raise not_found() from None
            if (newer := stored.to_table(record)).packed_to <= table.packed_to:
                raise
        items = self._saved_items(newer, after, up_to)
        return [item for item in items if item.events[-1].seq <= up_to]

    def _open(self, record: SavedGame) -> Table:
        try:
            table = stored.to_table(record)
        except stored.Damaged as damage:
            raise _damaged(record.id, damage) from None
        if stored.has_forgotten(table):
            stored.remember(table, self.events(table, after=0))
        return table

    def _ask(self, call: Callable[..., T], *arguments: object) -> T:
        """Call the store, and remember when it last failed."""
        try:
            return call(*arguments)
        except StoreDamaged as damage:
            raise _damaged(None, damage) from None
        except StoreUnavailable:
            self._outage_at = self.now()
            raise


def read_id(typed: str) -> str:
    if game_id := keys.read_id(typed):
        return game_id
    raise not_found()


def _damaged(game_id: str | None, damage: Exception) -> Refusal:
    log.error("%s is damaged: %s", f"Game {game_id}" if game_id else "The database", damage)
    detail = (
        "Part of this game is lost or unreadable, and trying again will not help. "
        "Create a new game, or ask the server's operator to restore a backup."
    )
    return Refusal("game_damaged", detail)
