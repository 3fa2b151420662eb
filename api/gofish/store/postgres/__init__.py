"""Games in PostgreSQL, which servers on any number of machines can share."""

from collections.abc import Sequence
from contextlib import closing, suppress

from gofish.settings import Limits
from gofish.store.base import (
    INTO_LOG,
    ROWS_PER_STATEMENT,
    UNOWNED,
    Change,
    Row,
    Statement,
    Store,
    StoreBusy,
    Unchecked,
)
from gofish.store.news import News
from gofish.store.postgres.connecting import Connector, patience
from gofish.store.postgres.notices import Notices
from gofish.store.postgres.pool import Pool

SET_UP_SECONDS = 600  # indexing the games that are there already can take a while

# One implicit transaction. The lock makes replicas that start together take turns.
_SET_UP = f"""
SET LOCAL statement_timeout = '{SET_UP_SECONDS}s';
SELECT pg_advisory_xact_lock(hashtext('gofish'));
DO $set_up$ BEGIN
IF to_regclass('game_log') IS NULL THEN
    CREATE TABLE games (
        id text COLLATE "C" PRIMARY KEY,
        format integer NOT NULL,
        revision integer NOT NULL,
        expires_at bigint NOT NULL,
        document bytea NOT NULL
    );
    CREATE TABLE game_log (
        game_id text COLLATE "C" NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        last_seq integer NOT NULL,
        format integer NOT NULL,
        entry bytea NOT NULL,
        PRIMARY KEY (game_id, last_seq)
    );
END IF;
IF to_regclass('results') IS NULL THEN
    DROP FUNCTION IF EXISTS announce_game CASCADE;
    DROP INDEX IF EXISTS games_by_expiry;
    ALTER TABLE games ADD COLUMN room_id text COLLATE "C" REFERENCES games (id) ON DELETE CASCADE;
    CREATE INDEX games_to_sweep ON games (expires_at) WHERE {UNOWNED};
    CREATE INDEX games_by_room ON games (room_id, expires_at) WHERE room_id IS NOT NULL;
    CREATE INDEX games_by_format ON games (format);
    CREATE TABLE results (
        room_id text COLLATE "C" NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        member integer NOT NULL,
        heading text COLLATE "C" NOT NULL,
        topic text COLLATE "C" NOT NULL,
        measure text COLLATE "C" NOT NULL,
        amount integer NOT NULL,
        PRIMARY KEY (room_id, member, heading, topic, measure)
    );
END IF; END $set_up$
"""
# Any number of moves share this lock, and the room can be saved meanwhile. It only keeps a move
# and the room's deletion from each holding a row that the other needs.
_HOLD_ROOM = "SELECT FROM games WHERE id = ? FOR KEY SHARE"
# It gives no row unless it has saved every game.
_UPDATE_MANY = f"""
WITH next (id, revision, expires_at, document, last_seq, entry) AS (
    SELECT * FROM unnest(?::text[], ?::int[], ?::bigint[], ?::bytea[], ?::int[], ?::bytea[])
), saved AS (
    UPDATE games
    SET revision = next.revision, expires_at = next.expires_at, document = next.document
    FROM next WHERE games.id = next.id AND games.revision = next.revision - 1
    RETURNING games.id, last_seq, format, entry
), logged AS ({INTO_LOG} SELECT * FROM saved WHERE entry IS NOT NULL)
SELECT FROM saved HAVING count(*) = (SELECT count(*) FROM next)
"""


class PostgresStore(Store):
    _AMONG = "= ANY (ARRAY(SELECT json_array_elements_text(?::json)))"
    _HAS_ROOMS = "SELECT 1 WHERE to_regclass('results') IS NOT NULL"

    def __init__(self, url: str, limits: Limits, redis_url: str | None) -> None:
        self._connector = Connector(url)
        self.pool = Pool(self._connector.connect, limits.database_connections)
        super().__init__(limits, redis_url)

    def set_up(self) -> None:
        if not self.has_rooms:
            self.pool.close_idle()  # the server may allow us only one
            with closing(self._connector.connect()) as db, patience(SET_UP_SECONDS):
                db.execute(_SET_UP)
        # Fails now, rather than at the first move, if we may not write.
        self._write(
            [(Unchecked(f"DELETE FROM {each} WHERE false"), ()) for each in ("games", "results")]
        )

    def close(self) -> None:
        super().close()
        self.pool.close_idle()

    @property
    def overloaded(self) -> bool:
        return self.pool.overloaded

    @property
    def has_queue(self) -> bool:
        return self.pool.queued > 0

    def _read(self, sql: str, values: Row) -> list[Row]:
        with self.pool.connection(reading=True) as db:
            return db.execute(sql.replace("?", "%s"), values).fetchall()

    def _write(self, statements: Sequence[Statement]) -> int:
        several = len(statements) > 1  # one alone is its own transaction
        with self.pool.connection() as db:
            if several:
                db.execute("BEGIN")
            for sql, values in statements:
                if not (
                    changed := db.execute(sql.replace("?", "%s"), values).rowcount
                    or isinstance(sql, Unchecked)
                ):
                    break
            if several:
                db.execute("COMMIT" if changed else "ROLLBACK")
            return changed

    def _statements(self, changes: Sequence[Change]) -> list[Statement]:
        statements, first = super()._statements(changes), changes[0].record
        if not first.is_room and any(change.results for change in changes):
            statements.insert(0, (_HOLD_ROOM, (first.room_id,)))
        return statements

    def _updating(self, changes: Sequence[Change]) -> list[Statement]:
        """A pupil may have hundreds of games, and a round trip for each would run out of time."""
        if len(changes) < 2:
            return super()._updating(changes)
        rows = [(record.id, *record[2:5], seq, entry) for record, seq, entry, *_ in changes]
        starts = range(0, len(rows), ROWS_PER_STATEMENT)
        batches = (rows[start : start + ROWS_PER_STATEMENT] for start in starts)
        return [(_UPDATE_MANY, tuple(map(list, zip(*each, strict=True)))) for each in batches]

    def _saving(self, change: Change) -> list[Statement]:
        """The game and its log in one statement, and so in one round trip."""
        statements = super()._saving(change)
        if change.entry is None:
            return statements
        save, values = statements[0]
        sql = f"WITH saved AS ({save} RETURNING id, format) {INTO_LOG} SELECT id, ?, format, ?"
        return [(f"{sql} FROM saved", (*values, change.last_seq, change.entry))]

    def _own_news(self) -> News:
        return Notices(self.waiters, self.poll, self._connector, self.pool)

    def poll(self, ids: Sequence[str]) -> None:
        with suppress(StoreBusy):  # to fail would wake everyone, and add them all to the queue
            super().poll(ids)
