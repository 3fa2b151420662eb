"""Converts what releases 1.0 to 1.2 stored, in formats 1 to 3, which differ only in their fields.

They had no rooms: a group was a chain of games, and a lesson a row that named first games. A room
is converted with all its games in one transaction, so stopping halfway loses nothing. Logs keep
their format.
"""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from msgspec import convert, msgpack
from msgspec.structs import replace

from gofish.game.cards import Rank
from gofish.game.rules import Rules
from gofish.game.variants import VARIANTS
from gofish.rooms import stored as stored_rooms
from gofish.rooms.groups.group import Group
from gofish.rooms.groups.seating import update
from gofish.rooms.lessons import looks
from gofish.rooms.lessons.lesson import SEATINGS_KEPT, Lesson, Pupil, Team
from gofish.rooms.lessons.practice import OLD_WAY, heading_at
from gofish.rooms.room import Member
from gofish.service import columns, compression, stored
from gofish.store.base import Result, SavedGame, Store, WholeGame
from gofish.store.copying import GAMES_AT_ONCE, Batch, OnDamage, read_games
from gofish.tables import results, seating
from gofish.tables.setup import Setup
from gofish.tables.table import DAY, RoomLink, Table

Fields = dict[str, Any]

_LESSON_PREFIX = "lesson:"
_OLD_KEEP_DAYS = 30  # the default then. What an operator chose in its place still holds
_SETUP = ("variant", "turn_seconds", "deck", "latecomers", "hints", "answers", "pictures")
_COUNTS = ("asks", "computer_asks", "right", "wrong", "silent")
_CLOCK = {
    "move_began_at": "began_at",
    "deadline": "deadline",
    "clock_restarted": "restarted",
    "clock_paused": "paused",
}


log = logging.getLogger(__name__)


class Converted(NamedTuple):
    old: list[SavedGame]
    new: Batch


def migrate(store: Store, now: float, keep_days: float) -> None:
    """Convert a database in place. Servers that start together may all do this at once."""
    if not store.has_format_before(stored.FORMAT):
        return

    def on_damage(game_id: str, why: str) -> None:
        log.error("%s is damaged, and is left as it is: %s", game_id, why)

    # A `put` fails only if another server has converted those rows first.
    conversion = Conversion(store, now, keep_days, on_damage)
    if sum([store.put(list(new.values()), in_place_of=old) for old, new in conversion if old]):
        store.compact()  # earlier releases left deleted names in the file


def is_old(record: SavedGame) -> bool:
    return 0 < record.format < stored.FORMAT


def is_old_lesson(record: SavedGame) -> bool:
    return record.id.startswith(_LESSON_PREFIX)


def check_lesson(record: SavedGame) -> None:
    """Fail unless it can be converted."""
    _lesson(record, [])


def to_table(record: SavedGame) -> Table:
    """An old game by itself, with no room."""
    fields = _table_fields(_fields(record), record.format)
    return stored.to_table(record._replace(format=stored.FORMAT, document=msgpack.encode(fields)))


def _fields(record: SavedGame) -> Any:
    packed = compression.is_compressed(record.document)
    return msgpack.decode(compression.decompress(record.document) if packed else record.document)


class _Link(NamedTuple):
    """The fields that say which group or lesson a game belongs to."""

    group_id: str | None
    previous_id: str | None
    rematch_id: str | None
    token_hashes: list[bytes]


class Conversion:
    """Iterate over it for the old rows of a database, converted. It changes nothing."""

    def __init__(self, source: Store, now: float, keep_days: float, on_damage: OnDamage) -> None:
        self._source, self._now, self._on_damage = source, now, on_damage
        self._keep_seconds = int(keep_days * DAY)
        self._links: dict[str, _Link] = {}  # of the games of groups and lessons
        self._lessons: list[SavedGame] = []

    def __iter__(self) -> Iterator[Converted]:
        for batch in read_games(self._source, self._on_damage):
            old = [game for game in batch.values() if is_old(game.record)]
            if alone := [game for game in old if self._is_alone(game.record)]:
                yield self._convert(alone)
        for group_id, ids in self._groups().items():
            yield self._convert(self._take(ids), partial(_group, group_id))
        rematches, seated = defaultdict(list), defaultdict(list)
        for game_id, link in self._links.items():
            rematches[link.previous_id].append(game_id)
            for token_hash in link.token_hashes:
                seated[token_hash].append(game_id)
        for record in self._lessons:
            old_lesson = _fields(record)
            ids = [first for tables in old_lesson.get("rounds", ()) for first, _ in tables]
            # A game whose chain is broken is known by its pupils.
            ids += [
                each for one in old_lesson.get("pupils", ()) for each in seated[one["token_hash"]]
            ]
            for game_id in ids:
                ids += rematches.pop(game_id, ())
            yield self._convert(self._take(ids), partial(_lesson, record), record)
        while self._links:  # their lesson is gone
            yield self._convert(self._take(list(self._links)[:GAMES_AT_ONCE]))

    def _is_alone(self, record: SavedGame) -> bool:
        """Whether it is a game with no room. Any other row is noted for later."""
        try:
            old = _fields(record)
            if is_old_lesson(record):
                check_lesson(record)
                self._lessons.append(record)
                return False
            seats = to_table(record).seats
        except Exception as damage:  # whatever it is, it must not keep the others from opening
            self._on_damage(record.id, str(damage) or repr(damage))
            return False
        if not (old.get("group_id") or old.get("supervised")):
            return True
        ids = old.get("group_id"), old.get("previous_id"), old.get("rematch_id")
        self._links[record.id] = _Link(*ids, [each for seat in seats for each in seat.token_hashes])
        return False

    def _groups(self) -> dict[str, list[str]]:
        """A group that lost its first game went on under another id, and is one group again."""
        went_on_as = {
            link.group_id: later.group_id
            for link in self._links.values()
            if (later := self._links.get(link.rematch_id or "")) and later.group_id != link.group_id
        }
        groups = defaultdict(list)
        for game_id, link in self._links.items():
            group_id = link.group_id
            while group_id in went_on_as:
                group_id = went_on_as[group_id]
            if group_id:
                groups[group_id].append(game_id)
        return groups

    def _take(self, ids: Iterable[str]) -> list[WholeGame]:
        wanted = [each for each in ids if self._links.pop(each, None)]
        return sorted(self._source.whole_games(wanted).values())

    def _convert(
        self, games: list[WholeGame], make_room: "_MakeRoom | None" = None, *also: SavedGame
    ) -> Converted:
        old = [*also, *(game.record for game in games)]
        if not (old and all(map(is_old, old))):  # another server has converted them
            return Converted([], {})
        tables = [to_table(game.record) for game in games]
        for table in tables:
            storage = table.storage
            storage.expires_at = self._expiry(storage.active_at, storage.expires_at)
        new = []
        if make_room:
            room, counted = make_room(
                list(zip(tables, map(_fields, old[len(also) :]), strict=True))
            )
            room.expires_at = self._expiry(room.active_at, room.expires_at)
            rows = tuple(sorted(Result(*key, amount) for key, amount in (+counted).items()))
            new.append(WholeGame(stored_rooms.to_record(room), [], rows))
        for table, game in zip(tables, games, strict=True):
            entries = _take_names_from_log(table, game) if table.setup.assigned else game.log
            new.append(WholeGame(stored.to_change(table).record, entries))
        return Converted(old, {game.record.id: game for game in new})

    def _expiry(self, active_at: float, expires_at: int) -> int:
        by_default = abs(expires_at - active_at - _OLD_KEEP_DAYS * DAY) < 2
        if by_default and expires_at > self._now:
            return max(expires_at, int(active_at) + self._keep_seconds)
        return expires_at


_Games = list[tuple[Table, Fields]]  # each as it is now, and as it was
_MakeRoom = Callable[[_Games], tuple[stored_rooms.AnyRoom, Counter[results.Key]]]


def _group(group_id: str, games: _Games) -> tuple[Group, Counter[results.Key]]:
    """Its members are the people of its newest game, and its score is that of the games left."""
    tables = {table.id: table for table, _ in games}
    newest = max(
        (table for table in tables.values() if table.rematch_id not in tables),
        key=lambda table: (table.id != group_id, table.storage.active_at),  # each rematch saved it
    )
    opponents = [seat.level or "human" for seat in newest.seats]
    if "human" in opponents:
        opponents.remove("human")  # the creator
    group = Group(
        id=group_id,
        setup=replace(newest.setup, seed=None, opponents=opponents),
        newest_id=newest.id,
        games=len(tables),
        closed=newest.door.closed,
        removed=newest.door.removed,
        active_at=newest.storage.active_at,
        expires_at=newest.storage.expires_at,
    )
    for number, seat in enumerate(newest.seats):
        if seat.kind == "human":
            group.members.append(
                Member(group.next_member_id(), seat.name, seat.token_hashes, seat.avatar)
            )
            if group.host is None or number == newest.door.host:
                group.host = group.last_member_id
    score: Counter[results.Key] = Counter()
    for table in tables.values():
        _name_members(table, group.members)
        table.room = RoomLink(group_id, scored=True)
        if table.status == "finished":
            score += results.score(table)
    update(newest, group)
    return group, score


def _lesson(record: SavedGame, games: _Games) -> tuple[Lesson, Counter[results.Key]]:
    old = _fields(record)
    rounds = old.get("rounds", [])
    ended, playing = (rounds[:-1], rounds[-1]) if old.get("playing") else (rounds, [])
    pupils = [each | {"token_hashes": [each["token_hash"]]} for each in old.get("pupils", ())]
    lesson = Lesson(
        **_pick(old, "id", "teacher_hash", "table_size", "own_names", "locked", "playing"),
        **_pick(old, "version", "shared_version", "active_at"),
        setup=convert(old["setup"], Setup),
        members=convert(pupils, list[Pupil]),
        last_member_id=old.get("last_pupil_id", 0),
        round=len(rounds),
        seatings=[[ids for _, ids in tables] for tables in ended[-SEATINGS_KEPT:]],
        expires_at=record.expires_at,
    )
    lesson.dealt_at = lesson.active_at
    for number, pupil in enumerate(lesson.members):
        pupil.seen_at = int(lesson.active_at)
        if pupil.avatar:
            look = looks.choose(pupil.avatar, lesson.members[:number])
            pupil.avatar, pupil.colour = look.avatar, look.colour
    tally, deck = old.get("tally", {}), lesson.setup.deck
    totals = [
        (results.NOBODY, results.topic_of(deck, rank), each)
        for rank, each in tally.get("words", {}).items()
    ]
    totals += [(pupil, "", each) for pupil, each in tally.get("pupils", {}).items()]
    counted = Counter(
        {
            (member, OLD_WAY, topic, measure): amount
            for member, topic, amounts in totals
            for measure, amount in zip(("asks", "right", "wrong", "silent"), amounts, strict=True)
        }
    )
    for table, _ in games:
        _name_members(table, lesson.members)
        table.room = RoomLink(lesson.id)
        for number, seat in enumerate(table.seats):
            if member := lesson.member(seat.member):
                seat.name, seat.avatar, seat.colour = member.name, member.avatar, member.colour
            elif seat.kind == "human":  # removed since
                seating.vacate(table, number)
    for first_id, ids in playing:
        chain = _chain(first_id, games)
        lesson.teams.append(Team(ids, [table.id for table, _ in chain] or [first_id]))
        lesson.version += sum([table.version for table, _ in chain[:-1]])
        for table, was in chain:
            table.room = RoomLink(lesson.id, heading_at(table.storage.active_at, 0))
            counted += _counted_at(table, was.get("tallies", {}))
    return lesson, counted


def _take_names_from_log(table: Table, game: WholeGame) -> list[tuple[int, int, bytes]]:
    """See `Table.name_to_log`. It changes the table's packed parts, and returns its log's rows."""
    with suppress(Exception):  # a damaged log must not keep its class from opening
        table.storage.packed = tuple(
            replace(part, columns=columns.pack(_without_names(columns.unpack(part.columns))))
            for part in table.storage.packed
        )
        return [(last_seq, number, _without_names(entry)) for last_seq, number, entry in game.log]
    return game.log


def _without_names(entry: bytes) -> bytes:
    items = msgpack.decode(entry)
    for events, *_ in items:
        for event in events:
            event.pop("name", None)
    return msgpack.encode(items)


def _chain(first_id: str, games: _Games) -> _Games:
    """A table's games in one round, in order, also if the first is lost."""
    by_id = {table.id: (table, was) for table, was in games}
    chain = [by_id[first_id]] if first_id in by_id else []
    after = {table.previous_id: table.id for table, _ in games}
    game_id = first_id
    while game_id in after:
        game_id = after[game_id]
        chain.append(by_id[game_id])
    return chain


def _counted_at(table: Table, tallies: dict[int, dict[Rank, list[int]]]) -> Counter[results.Key]:
    counted: Counter[results.Key] = Counter()
    for seat, ranks in tallies.items():
        member = table.seats[seat].member or results.NOBODY
        for rank, amounts in ranks.items():
            for measure, amount in zip(_COUNTS, amounts, strict=True):
                counted[member, OLD_WAY, results.topic_of(table.deck, rank), measure] += amount
    return counted


def _name_members(table: Table, members: Sequence[Member]) -> None:
    ids = {member.token_hashes: member.id for member in members}
    for seat in table.seats:
        seat.member = ids.get(seat.token_hashes)


def _table_fields(old: Fields, format_number: int) -> Fields:
    """Fields that a table no longer has are left in, since reading passes over them."""
    if format_number == 1:
        old = old | _missing_in_format_1(old)
    setup = _pick(old, *_SETUP) | {"rules": old.get("house_rules", {})}
    if old.get("supervised"):
        setup |= {"assigned": True, "time_adds_up": True}
    if suit := old.get("question", {}).get("suit"):
        old["question"]["ask"]["suit"] = suit
    if old.get("question", {}).get("answered_wrongly"):
        old["question"]["wrong"] = [{"rank": "joker"}]  # which answer it was is not known
    return old | {
        "setup": setup | {"seed": old["seed"] if old["seed_chosen"] else None},
        "seats": [
            seat
            | {"token_hashes": [seat["token_hash"]] if "token_hash" in seat else []}
            | {"has_come": not seat.get("away")}
            for seat in old["seats"]
        ],
        "clock": {new: old[name] for name, new in _CLOCK.items() if name in old},
        "door": {"host": 0} | _pick(old, "host", "closed", "removed"),
        "storage": _pick(old, "active_at", "packed"),
    }


def _missing_in_format_1(old: Fields) -> Fields:
    seats, dealt = old["seats"], "state" in old
    people = [number for number, seat in enumerate(seats) if seat["kind"] == "human"]
    present = [number for number in people if not seats[number].get("away")]
    variant, rules = VARIANTS[old["variant"]], convert(old["rules"], Rules)
    usual = variant.resolve(len(seats))
    return {
        "host": min(people if dealt else present, default=None),
        "move_began_at": old["active_at"] if dealt and present else None,
        "house_rules": {
            switch: getattr(rules, switch)
            for switch in variant.house_rules
            if getattr(rules, switch) != getattr(usual, switch)
        },
    }


def _pick(fields: Fields, *names: str) -> Fields:
    return {name: fields[name] for name in names if name in fields}
