"""Loading, saving and deleting a room of either kind, with what it owns."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from gofish.refusals import Refusal
from gofish.rooms import stored
from gofish.rooms.stored import AnyRoom
from gofish.service.repository import read_id
from gofish.service.stored import Damaged
from gofish.service.tables import Tables
from gofish.store.base import PART_PREFIX, ROOM_PREFIX, Change, Result
from gofish.tables.results import NOBODY
from gofish.tables.table import DAY, Table

log = logging.getLogger(__name__)


class Deleted(Struct):
    """The room is gone."""

    games: Annotated[int, Meta(description="How many games went with it.")]


class Rooms:
    def __init__(self, tables: Tables) -> None:
        self.tables, self.store = tables, tables.store
        self._repository, self._loop = tables.repository, tables.loop

    def find(self, room_id: str) -> AnyRoom | None:
        if not (records := self._repository.load_many([stored.row_id(room_id)])):
            return None
        try:
            return stored.to_room(records[0])
        except Damaged as damage:
            log.error("Room %s is damaged: %s", room_id, damage)
            detail = "This class or group is unreadable, and trying again will not help."
            raise Refusal("game_damaged", f"{detail} Create a new one.") from None

    def of_game(self, typed: str) -> AnyRoom | None:
        """A group has its first game's id, which leads to it even if that game is lost."""
        game_id = read_id(typed)
        records = self._repository.load_many([game_id])
        if records and not records[0].room_id:
            return None
        row = records[0].room_id if records else None
        return self.find(row.removeprefix(ROOM_PREFIX) if row else game_id)

    def viewer(self, table: Table, token: str | None) -> int | None:
        """Like `Table.viewer`, but a member with no seat may watch."""
        has_no_seat = token and table.find_seat(token) is None
        if has_no_seat and table.room and (room := self.find(table.room.id)):
            room.check_known(token)
            return None
        return table.viewer(token)

    def spectator(self, table: Table, token: str | None) -> None:
        """Checks the token as `viewer` does, but gives no seat, so that no hand is shown."""
        self.viewer(table, token)

    def save(
        self,
        room: AnyRoom,
        *tables: Table,
        parts: Mapping[str, bytes | None] = {},
        results: Sequence[Result] = (),
        forget: Sequence[int] = (),
    ) -> bool:
        """All of it, or nothing if someone else has saved the room or one of the tables first.

        `parts` are added by key, or with None deleted. `results` are added to the room's, and
        those of the members in `forget` are deleted.
        """
        added = {key: content for key, content in parts.items() if content is not None}
        room.parts = [key for key in room.parts if key not in parts] + list(added)
        change = self.change(room)._replace(
            results=results,
            dropped=[stored.part_id(room.id, key) for key in parts],
            forgotten=forget,
        )
        new_parts = [stored.part_to_change(room.id, *each) for each in added.items()]
        return self._loop.commit(*tables, along=[change, *new_parts])

    def change(self, room: AnyRoom) -> Change:
        room.active_at = self._repository.now()
        room.expires_at = int(room.active_at) + int(self._loop.keep_days * DAY)
        record = stored.to_record(room)
        # An entry in the log is how other workers learn at once of a save to SQLite.
        return Change(record, record.revision, b"")

    def results(
        self,
        room: AnyRoom,
        members: Iterable[int] | None = None,
        topics: Sequence[str] = (),
        since: str = "",
    ) -> list[Result]:
        """By default on any topic, under any heading, of all members and of nobody."""
        if members is None:
            members = [NOBODY, *(each.id for each in room.members)]
        return self.store.results(stored.row_id(room.id), list(members), topics, since)

    def game_ids(self, room_id: str) -> list[str]:
        owned = self.store.owned(stored.row_id(room_id))
        return [each for each in owned if not each.startswith(PART_PREFIX)]

    def part(self, room: AnyRoom, key: str) -> bytes | None:
        ids = [stored.part_id(room.id, key)] if key in room.parts else []
        return next((record.document for record in self._repository.load_many(ids)), None)

    def delete(self, room_id: str) -> Deleted:
        """One transaction. A new game is only ever saved with its room, so none can slip in."""
        owned = self.store.delete(stored.row_id(room_id))[1:]
        return Deleted(sum([not each.startswith(PART_PREFIX) for each in owned]))
