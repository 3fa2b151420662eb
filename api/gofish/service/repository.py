"""Tables in the store: loading one, saving it, and reading its log."""

import logging
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from gofish.refusals import Refusal, not_found
from gofish.service import stored
from gofish.store.base import Change, SavedGame, Store, StoreDamaged, StoreUnavailable
from gofish.tables import keys
from gofish.tables.events import Event, LogItem
from gofish.tables.table import Table

T = TypeVar("T")

log = logging.getLogger(__name__)


class Repository:
    def __init__(self, store: Store, now: Callable[[], float] = time.time) -> None:
        self.store = store
        self.now = now
        self.outage_at = now()  # until this moment, for all we know, the server was down

    def load(self, game_id: str) -> Table:
        """The table as it was saved. Its clock may have run out since."""
        if not (record := self._ask(self.store.load, game_id, self.now())):
            raise not_found()
        return self._open(record)

    def load_since(self, game_id: str, after: int) -> tuple[Table, list[Event]]:
        """The table as it was saved, and its `events` since `after`, mostly in one read."""
        if not (found := self._ask(self.store.load_with_entries, game_id, self.now(), after)):
            raise not_found()
        record, entries = found
        table = self._open(record)
        try:
            items = stored.to_log(entries, after, table.version)
        except stored.Damaged:  # or only packed, which `events` can tell
            return table, self.events(table, after)
        return table, _events_in(items, after)

    def exists(self, game_id: str) -> bool:
        return self._ask(self.store.load, game_id, self.now()) is not None

    def load_many(self, ids: list[str]) -> list[SavedGame]:
        return self._ask(self.store.load_many, ids, self.now())

    def save(self, *tables: Table, along: Sequence[Change] = ()) -> bool:
        """Save all the tables and what goes `along` with them, or none if we lost a race."""
        return self._ask(self.store.save, *along, *map(stored.to_change, tables))

    def wait_until_writable(self, game_id: str) -> None:
        self._ask(self.store.wait_until_writable, game_id)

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
        return _events_in(self.items(table, after), after)

    def ready_for_play(self, table: Table) -> Table:
        if stored.has_forgotten(table):
            stored.remember(table, self.events(table, after=0))
        return table

    def _saved_items(self, table: Table, after: int, up_to: int) -> list[LogItem]:
        entries = stored.packed_entries(table, after)
        if (start := max(after, table.storage.packed_to)) < up_to:
            entries += self._ask(self.store.entries, table.id, start, up_to)
        try:
            return stored.to_log(entries, after, up_to)
        except stored.Damaged:
            # The rows may have gone since we read the table: with the game, or into it.
            if not (record := self._ask(self.store.load, table.id, self.now())):
                raise not_found() from None
            if (newer := stored.to_table(record)).storage.packed_to <= table.storage.packed_to:
                raise
        items = self._saved_items(newer, after, up_to)
        return [item for item in items if item.events[-1].seq <= up_to]

    def _open(self, record: SavedGame) -> Table:
        try:
            return self.ready_for_play(stored.to_table(record))
        except stored.Damaged as damage:
            raise _damaged(record.id, damage) from None

    def _ask(self, call: Callable[..., T], *arguments: object) -> T:
        """Call the store, and remember when it last failed."""
        try:
            return call(*arguments)
        except StoreDamaged as damage:
            raise _damaged(None, damage) from None
        except StoreUnavailable:
            self.outage_at = self.now()
            raise


def read_id(typed: str) -> str:
    if game_id := keys.read_id(typed):
        return game_id
    raise not_found()


def _events_in(items: list[LogItem], after: int) -> list[Event]:
    return [event for item in items for event in item.events if event.seq > after]


def _damaged(game_id: str | None, damage: Exception) -> Refusal:
    log.error("%s is damaged: %s", f"Game {game_id}" if game_id else "The database", damage)
    detail = (
        "Part of this game is lost or unreadable, and trying again will not help. "
        "Create a new game, or ask the server's operator to restore a backup."
    )
    return Refusal("game_damaged", detail)
