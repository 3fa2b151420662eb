"""What both databases do, in the SQL that they share.

A room is a row of `games` too, under an id that no game can have, and so is each of its parts,
such as a photo. So all of them are saved in one transaction, and waited for and copied alike.
`room_id` says whose a row is. What a room owns lasts as long as any of it does, and goes with it.
"""

import json
import os
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from gofish.settings import DEFAULTS, Limits
from gofish.store.news import News
from gofish.store.waiters import Stamp, Waiters

Row = tuple[Any, ...]
Statement = tuple[str, Row]

ROOM_PREFIX = "room:"
PART_PREFIX = "part:"
ROWS_PER_SWEEP = 300
ROWS_PER_STATEMENT = 500
PROBE_PREFIX = "probe "
PROBE_BYTES = 16 * 1024  # more than a move takes, and more than a page has to spare
PROBE_SECONDS = 1.0  # anyone may ask whether we are ready, and must not make us write at will
# Counting reads every game, so the next count waits one second for every so many games.
COUNTED_A_SECOND = 100_000


class StoreFull(Exception):
    """The database holds as many games as its operator allows."""


class StoreUnavailable(Exception):
    """The database is stopped, locked, full or not writable."""


class StoreBusy(StoreUnavailable):
    """The database works, but has more to do than it can."""


class StoreDamaged(StoreUnavailable):
    """The database's own files are corrupt, so trying again will not help."""


class Unchecked(str):
    """A statement that may change no row. Any other that changes none undoes its transaction."""


class SavedGame(NamedTuple):
    id: str
    format: int
    revision: int  # 1 for a new game, and one more with each save
    expires_at: int  # Unix time
    document: bytes
    room_id: str | None = None  # the id of the room's row; its own for that row

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.revision, self.expires_at)

    @property
    def is_room(self) -> bool:
        return self.id == self.room_id

    @property
    def is_part(self) -> bool:
        return self.id.startswith(PART_PREFIX)

    @property
    def is_probe(self) -> bool:
        """Whether `Store.ping` left it behind."""
        return self.id.startswith(PROBE_PREFIX)


class Result(NamedTuple):
    """One of a room's counters. Each member has their own, so tables never wait for one row."""

    member: int
    heading: str
    topic: str
    measure: str
    amount: int


class Change(NamedTuple):
    """A game's next record, and what to append to its log: the events up to `last_seq`."""

    record: SavedGame
    last_seq: int
    entry: bytes | None
    results: Sequence[Result] = ()  # to add to its room's; no two for one counter
    dropped: Sequence[str] = ()  # the ids of parts to delete
    forgotten: Sequence[int] = ()  # members whose results to delete


class WholeGame(NamedTuple):
    """All that is stored under one id."""

    record: SavedGame
    log: list[tuple[int, int, bytes]]  # last_seq, format and entry
    results: tuple[Result, ...] = ()  # of a room


_GAME = "id, format, revision, expires_at, document, room_id"
_RESULT = "member, heading, topic, measure, amount"
_LAST_IN_ROOM = "(SELECT max(expires_at) FROM games AS kin WHERE kin.room_id = games.room_id)"
# A game in play has time of its own left, so a move never has to look at the rest of its room.
_KEPT_UNTIL = (
    "CASE WHEN room_id = id OR (room_id IS NOT NULL AND expires_at <= ?)"
    f" THEN {_LAST_IN_ROOM} ELSE expires_at END"
)
_SELECT = f"SELECT {_GAME}, {_KEPT_UNTIL} FROM games"
_LOAD = f"{_SELECT} WHERE id = ?"
_LOAD_WITH_ENTRIES = (
    f"SELECT id, games.format, revision, expires_at, document, room_id, {_KEPT_UNTIL},"
    " game_log.format, entry FROM games LEFT JOIN game_log ON game_id = id AND last_seq > ?"
    " WHERE id = ? ORDER BY last_seq"
)
_PAGE = f"{_SELECT} WHERE id > ? AND substr(id, 1, 5) <> '{PART_PREFIX}' ORDER BY id LIMIT ?"
_ENTRIES = (
    "SELECT format, entry FROM game_log"
    " WHERE game_id = ? AND last_seq > ? AND last_seq <= ? ORDER BY last_seq"
)
_INTO_GAMES = f"INSERT INTO games ({_GAME})"
INTO_LOG = "INSERT INTO game_log (game_id, last_seq, format, entry)"
_INTO_RESULTS = f"INSERT INTO results (room_id, {_RESULT})"
_OR_ADD = (
    "ON CONFLICT (room_id, member, heading, topic, measure)"
    " DO UPDATE SET amount = results.amount + excluded.amount"
)
_OR_REPLACE = (
    "ON CONFLICT (id) DO UPDATE SET format = excluded.format, revision = excluded.revision,"
    " expires_at = excluded.expires_at, document = excluded.document, room_id = excluded.room_id"
)
_INSERT = f"{_INTO_GAMES} VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
_UPDATE = (
    "UPDATE games SET revision = ?, expires_at = ?, document = ? WHERE id = ? AND revision = ?"
)
_APPEND = f"{INTO_LOG} VALUES (?, ?, ?, ?)"
_DELETE = "DELETE FROM games WHERE id = ?"
_DELETE_LOG = "DELETE FROM game_log WHERE game_id = ? AND last_seq <= ?"
_FORGET = Unchecked("DELETE FROM results WHERE room_id = ? AND member = ?")
_COUNT = "SELECT count(*) FROM games WHERE expires_at > ? OR room_id IS NOT NULL"
# Rows that nothing else owns. An index has this very condition.
UNOWNED = "(room_id IS NULL OR room_id = id)"
_IS_EXPIRED = f"expires_at <= ? AND {UNOWNED} AND coalesce({_LAST_IN_ROOM}, 0) <= ?"


class Store(ABC):
    """Every method raises `StoreUnavailable` within seconds rather than hang."""

    _AMONG = "IN (SELECT value FROM json_each(?))"  # the ids in a JSON array
    _HAS_ROOMS = "SELECT 1 FROM sqlite_master WHERE name = 'results'"

    def __init__(self, limits: Limits = DEFAULTS, redis_url: str | None = None) -> None:
        self.waiters = Waiters(lambda: self.news.watch(), lambda each: self.news.follow(each))
        self.news = self._redis_news(redis_url) if redis_url else self._own_news()
        self._max_games = limits.max_games
        self._count, self._next_count = 0, 0.0
        self._next_probe = 0.0

    def load(self, game_id: str, now: float) -> SavedGame | None:
        rows = self._read(_LOAD, (int(now), game_id))
        return self._if_kept(rows[0], now) if rows else None

    def load_with_entries(
        self, game_id: str, now: float, after: int
    ) -> tuple[SavedGame, list[tuple[int, bytes]]] | None:
        """A game and the `entries` of its log since `after`, in one read."""
        rows = self._read(_LOAD_WITH_ENTRIES, (int(now), after, game_id))
        if not (rows and (record := self._if_kept(rows[0][:-2], now))):
            return None
        return record, [row[-2:] for row in rows if row[-1] is not None]

    def load_many(self, ids: Sequence[str], now: float) -> list[SavedGame]:
        """Those of these games that are there, in one read."""
        rows = self._read(f"{_SELECT} WHERE id {self._AMONG}", (int(now), json.dumps(ids)))
        return [record for row in rows if (record := self._if_kept(row, now))]

    def results(
        self, room_id: str, members: Sequence[int], topics: Sequence[str] = (), since: str = ""
    ) -> list[Result]:
        marks = ", ".join("?" * len(members))
        sql = f"SELECT {_RESULT} FROM results WHERE room_id = ? AND member IN ({marks})"
        sql += " AND heading >= ?"
        if topics:
            sql += f" AND topic IN ({', '.join('?' * len(topics))})"
        rows = self._read(sql, (room_id, *members, since, *topics)) if members else []
        return [Result(*row) for row in rows]

    def entries(self, game_id: str, after: int, up_to: int) -> list[tuple[int, bytes]]:
        """The log entries, each with its format, that hold events in this range."""
        return self._read(_ENTRIES, (game_id, after, up_to))

    def save(self, *changes: Change) -> bool:
        """Save all the changes, or none if someone else has saved one of those games first."""
        if new := sum(change.record.revision == 1 for change in changes):
            self._admit(new)
        if not self._write(self._statements(changes)):
            return False
        for record, *_ in changes:
            if record.revision > 1:  # nobody waits for a game that is new
                self._announce(record.id, record.stamp)
        return True

    def save_packed(self, record: SavedGame, last_seq: int) -> bool:
        """Like `save`, for a record that now holds its log up to `last_seq`. Nobody is woken."""
        [update] = self._saving(Change(record, last_seq, None))
        return self._write([update, (_DELETE_LOG, (record.id, last_seq))]) > 0

    def wait_until_writable(self, game_id: str) -> None:
        """Return once nobody holds a lock on this game. It changes nothing."""
        self._write([("UPDATE games SET revision = revision WHERE id = ?", (game_id,))])

    def owned(self, room_id: str) -> list[str]:
        """The ids of a room's games and parts."""
        sql = "SELECT id FROM games WHERE room_id = ? AND id <> room_id"
        return [each for (each,) in self._read(sql, (room_id,))]

    def delete(self, game_id: str) -> list[str]:
        """Delete a game, or a room with all that it owns, and return the ids that went."""
        ids = [game_id, *self.owned(game_id)]
        if not self._write([(_DELETE, (game_id,))]):
            return []
        for each in ids:
            self._announce(each, None)
        self.erase_deleted()
        return ids

    def erase_deleted(self) -> None:  # noqa: B027
        """Clear what was deleted out of the database's files, if that is in our hands."""

    def compact(self) -> None:  # noqa: B027
        """Like `erase_deleted`, but slow. It also clears rows that were deleted unzeroed."""

    def sweep(self, now: float, limit: int) -> int:
        """Delete up to `limit` expired games or rooms, fewer if large, and return how many."""
        ids, rows, moments = [], 0, (int(now), int(now))
        sql = f"SELECT id, revision FROM games WHERE {_IS_EXPIRED} LIMIT ?"
        for game_id, revision in self._read(sql, (*moments, limit)):
            ids.append(game_id)
            if (rows := rows + revision) >= ROWS_PER_SWEEP:  # a save adds about one row
                break
        # The expiry is tested again, to spare a game that was saved meanwhile.
        sql = f"DELETE FROM games WHERE {_IS_EXPIRED} AND id {self._AMONG}"
        return self._write([(sql, (*moments, json.dumps(ids)))]) if ids else 0

    def games(self, now: float) -> Iterator[SavedGame]:
        """Every game and room that has not expired, read a few at a time."""
        after = ""
        while rows := self._read(_PAGE, (int(now), after, ROWS_PER_STATEMENT)):
            yield from (record for row in rows if (record := self._if_kept(row, now)))
            after = rows[-1][0]

    def has_format_before(self, number: int) -> bool:
        [(oldest,)] = self._read("SELECT min(format) FROM games WHERE format > 0", ())
        return oldest is not None and oldest < number

    def ids(self, after: str, limit: int) -> list[str]:
        """The next ids in order. Only the index is read, so a damaged row is listed too."""
        sql = "SELECT id FROM games WHERE id > ? ORDER BY id LIMIT ?"
        return [game_id for (game_id,) in self._read(sql, (after, limit))]

    def whole_games(self, ids: Sequence[str]) -> dict[str, WholeGame]:
        """These ids, and all that the rooms among them own.

        It is one statement, and so of one moment, even while people play.
        """
        among = self._AMONG
        wanted, room_id, results = f"SELECT id FROM games WHERE id {among}", "NULL", ""
        if self.has_rooms:  # a backup is read as it is, without `set_up`
            wanted, room_id = (
                f"{wanted} UNION SELECT id FROM games WHERE room_id {among}",
                "room_id",
            )
            results = (
                " UNION ALL SELECT 2, room_id, member, amount, 0, NULL, heading, topic, measure"
                f" FROM results WHERE room_id {among}"
            )
        sql = (
            f"WITH wanted AS ({wanted})"
            f" SELECT 0, id, format, revision, expires_at, document, {room_id}, '', ''"
            " FROM games WHERE id IN (SELECT id FROM wanted)"
            " UNION ALL SELECT 1, game_id, last_seq, format, 0, entry, '', '', ''"
            f" FROM game_log WHERE game_id IN (SELECT id FROM wanted){results}"
        )
        rows = self._read(sql, (json.dumps(ids),) * sql.count("?"))
        records, logs, counters = [], defaultdict(list), defaultdict(list)
        for kind, row_id, first, second, third, blob, *texts in rows:
            if kind == 0:
                records.append(SavedGame(row_id, first, second, third, blob, texts[0]))
            elif kind == 1:
                logs[row_id].append((first, second, blob))
            else:
                counters[row_id].append(Result._make((first, *texts, second)))
        return {
            each.id: WholeGame(each, sorted(logs[each.id]), tuple(sorted(counters[each.id])))
            for each in records
        }

    def put(self, games: Sequence[WholeGame], in_place_of: Sequence[SavedGame] = ()) -> bool:
        """Store these as they are, over any with their ids, and delete `in_place_of`.

        Nothing is done if one of the latter has changed since it was read.
        """
        ids = [game.record.id for game in games]
        records = sorted((game.record for game in games), key=lambda each: not each.is_room)
        log = [(game.record.id, *row) for game in games for row in game.log]
        results = [(game.record.id, *row) for game in games for row in game.results]
        replaced, listed = self._stamps(ids), (json.dumps(ids),)
        unchanged = f"{_DELETE} AND format = ? AND revision = ?"
        statements = [
            *((unchanged, record[:3]) for record in in_place_of),
            *_inserts(_INTO_GAMES, records, _OR_REPLACE),
            (Unchecked(f"DELETE FROM game_log WHERE game_id {self._AMONG}"), listed),
            (Unchecked(f"DELETE FROM results WHERE room_id {self._AMONG}"), listed),
            *_inserts(INTO_LOG, log),
            *_inserts(_INTO_RESULTS, results),
        ]
        if not self._write(statements):
            return False
        for game_id in replaced:
            self._announce(game_id, None)
        return True

    def ping(self) -> None:
        """Fail unless a game could be saved now. Only a real write shows that a disk is full."""
        if time.monotonic() < self._next_probe:
            self._read("SELECT 1 FROM games LIMIT 1", ())
            return
        self._next_probe = time.monotonic() + PROBE_SECONDS
        # Expired from the start, so that nobody sees it and a sweep clears it if we cannot.
        probe = SavedGame(PROBE_PREFIX + os.urandom(8).hex(), 0, 1, 0, os.urandom(PROBE_BYTES))
        try:
            self._write([(_INSERT, probe)])
            self._write([(_DELETE, (probe.id,))])
        except StoreUnavailable:
            self._next_probe = 0.0
            raise

    def check_exists(self) -> None:
        """Fail unless the tables are there."""
        self._read("SELECT 1 FROM games, game_log LIMIT 1", ())

    def close(self) -> None:
        self.waiters.close()
        self.news.close()

    @property
    def has_rooms(self) -> bool:
        """Whether `set_up` has added what rooms need."""
        return bool(self._read(self._HAS_ROOMS, ()))

    @property
    def overloaded(self) -> bool:
        return False

    @property
    def has_queue(self) -> bool:
        """Whether any request is waiting for a connection."""
        return False

    def _admit(self, new: int) -> None:
        """Fail unless there is time and room for this many new games."""
        if self.overloaded:
            raise StoreBusy("the database is overloaded, and games in play come first")
        if not self._max_games:
            return
        if (now := time.monotonic()) >= self._next_count:
            self._next_count = now + self._count / COUNTED_A_SECOND  # others need not count too
            [(self._count,)] = self._read(_COUNT, (int(time.time()),))
            self._next_count = now + self._count / COUNTED_A_SECOND
        if self._count + new > self._max_games:
            raise StoreFull(f"the limit of {self._max_games:,} stored games is reached")
        self._count += new

    def _if_kept(self, row: Row, now: float) -> SavedGame | None:
        """The row's last column is when it expires with its room."""
        record, kept_until = SavedGame._make(row[:-1]), row[-1]
        if kept_until <= now:
            return None
        self.waiters.note_read(record.id, record.stamp)
        return record if kept_until == record.expires_at else record._replace(expires_at=kept_until)

    def _statements(self, changes: Sequence[Change]) -> list[Statement]:
        """To avoid deadlocks, every save locks the room first, then games, and counters last."""
        first: list[Statement] = []
        counting: list[Statement] = []
        updated = []
        for change in changes:
            record, room_id = change.record, change.record.room_id
            if record.is_room:  # its log holds nothing, and is only there to wake others
                first += self._saving(change)
                first.append((Unchecked(_DELETE_LOG), (room_id, change.last_seq - 1)))
                first += [(Unchecked(_DELETE), (part_id,)) for part_id in change.dropped]
            elif record.revision == 1:
                first += self._saving(change)
            else:
                updated.append(change)
            if change.results:
                rows = [(room_id, *result) for result in sorted(change.results)]
                counting += _inserts(_INTO_RESULTS, rows, _OR_ADD)
            counting += [(_FORGET, (room_id, member)) for member in change.forgotten]
        return first + self._updating(updated) + counting

    def _updating(self, changes: Sequence[Change]) -> list[Statement]:
        """For games that are there already."""
        return [each for change in changes for each in self._saving(change)]

    def _saving(self, change: Change) -> list[Statement]:
        """The record, and its entry in the log."""
        record = change.record
        statements: list[Statement] = [(_INSERT, record)]
        if record.revision > 1:
            statements = [(_UPDATE, (*record[2:5], record.id, record.revision - 1))]
        if change.entry is not None:
            statements.append((_APPEND, (record.id, change.last_seq, record.format, change.entry)))
        return statements

    def _announce(self, game_id: str, stamp: Stamp | None) -> None:
        """Say that a game has changed, or with no stamp that it is gone or replaced."""
        self.waiters.wake(game_id, stamp)
        self.news.announce(game_id, stamp)

    def _stamps(self, ids: Sequence[str]) -> dict[str, Stamp]:
        sql = f"SELECT id, revision, expires_at FROM games WHERE id {self._AMONG}"
        return {game_id: Stamp(*rest) for game_id, *rest in self._read(sql, (json.dumps(ids),))}

    def poll(self, ids: Sequence[str]) -> None:
        """Wake the waiters of each game that has changed or gone, whether or not we were told."""
        stamps = self._stamps(ids)
        for game_id in ids:
            self.waiters.wake(game_id, stamps.get(game_id))

    def _redis_news(self, url: str) -> News:
        from gofish.store.redis import RedisNews  # redis-py is an optional extra

        return RedisNews(self.waiters, self.poll, url)

    @abstractmethod
    def set_up(self) -> None:
        """Create the tables if they are missing, and make sure that we may write to them."""

    @abstractmethod
    def _read(self, sql: str, values: Row) -> list[Row]: ...

    @abstractmethod
    def _write(self, statements: Sequence[Statement]) -> int:
        """Run one transaction and return how many rows its last statement changed.

        If one that is not `Unchecked` changes no row, undo the others and return 0.
        """

    @abstractmethod
    def _own_news(self) -> News:
        """How this database tells of saves when there is no Redis."""


def _inserts(into: str, rows: Sequence[Row], ending: str = "") -> Iterator[Statement]:
    """Many rows to a statement, since the database may be far away."""
    for start in range(0, len(rows), ROWS_PER_STATEMENT):
        some = rows[start : start + ROWS_PER_STATEMENT]
        marks = f"({', '.join('?' * len(some[0]))})"
        yield f"{into} VALUES {', '.join([marks] * len(some))} {ending}", tuple(chain(*some))
