"""Games in PostgreSQL, which servers on any number of machines can share."""

import threading
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from weakref import WeakKeyDictionary

import psycopg

from gofish.settings import Limits
from gofish.store.base import (
    INTO_LOG,
    POLL_SECONDS,
    Change,
    Row,
    Statement,
    Store,
    StoreBusy,
    StoreUnavailable,
)
from gofish.store.postgres.connecting import Connection, Connector, patience
from gofish.store.postgres.pool import Pool

ANNOUNCE_SECONDS = 0.01  # the least time between two batches of notices
LISTEN_SECONDS = 60  # then we connect anew: a connection that died silently would never say so
DEAF_POLL_SECONDS = 0.1  # between polls when we cannot listen
DEAF_SECONDS = 10  # then we try to listen again

# One implicit transaction. The lock makes replicas that start together take turns.
#
# Commits that notify go one at a time, so we notify afterwards. Release 1.0 leaves that to the
# trigger, which therefore stays for its format. Replacing only the function locks no table.
_SET_UP = """
SELECT pg_advisory_xact_lock(hashtext('gofish'));
DO $set_up$ BEGIN
IF NOT EXISTS (
    SELECT FROM pg_proc WHERE oid = to_regproc('announce_game') AND prosrc ~ 'format'
) THEN BEGIN
    CREATE OR REPLACE FUNCTION announce_game() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF NEW.format = 1 THEN PERFORM pg_notify('gofish', NEW.game_id); END IF;
        RETURN NULL;
    END $$;
EXCEPTION WHEN insufficient_privilege THEN NULL;  -- its owner's version is only slower
END; END IF;
IF to_regclass('game_log') IS NULL THEN
    CREATE TABLE games (
        id text COLLATE "C" PRIMARY KEY,
        format integer NOT NULL,
        revision integer NOT NULL,
        expires_at bigint NOT NULL,
        document bytea NOT NULL
    );
    CREATE INDEX games_by_expiry ON games (expires_at);
    CREATE TABLE game_log (
        game_id text COLLATE "C" NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        last_seq integer NOT NULL,
        format integer NOT NULL,
        entry bytea NOT NULL,
        PRIMARY KEY (game_id, last_seq)
    );
    CREATE TRIGGER announce AFTER INSERT ON game_log FOR EACH ROW EXECUTE FUNCTION announce_game();
END IF; END $set_up$;
DELETE FROM games WHERE false;  -- fails now, rather than at the first move, if we may not write
"""
# One notice for each game, with its id alone, which is what release 1.0 listens for.
_NOTIFY = "SELECT count(pg_notify('gofish', id)) FROM unnest(%s::text[]) AS id"


class PostgresStore(Store):
    _AMONG = "= ANY (ARRAY(SELECT json_array_elements_text(?::json)))"

    def __init__(self, url: str, connections: int = Limits.database_connections) -> None:
        super().__init__()
        self._connector = Connector(url)
        self._pool = Pool(self._connector.connect, connections)
        self._lock = threading.Lock()
        self._unannounced: set[str] = set()
        self._announcing = False
        # The server's processes through which we have notified, while those connections last.
        self._own_pids: WeakKeyDictionary[Connection, int] = WeakKeyDictionary()

    def set_up(self) -> None:
        with self._pool.connection() as db:
            db.execute(_SET_UP)

    def close(self) -> None:
        self.waiters.close()
        self._notify()
        self._pool.close_idle()

    @property
    def overloaded(self) -> bool:
        return self._pool.overloaded

    def _read(self, sql: str, values: Row) -> list[Row]:
        with self._pool.connection(reading=True) as db:
            return db.execute(sql.replace("?", "%s"), values).fetchall()

    def _write(self, statements: Sequence[Statement]) -> int:
        several = len(statements) > 1  # one alone is its own transaction
        with self._pool.connection() as db:
            if several:
                db.execute("BEGIN")
            for sql, values in statements:
                if not (changed := db.execute(sql.replace("?", "%s"), values).rowcount):
                    break
            if several:
                db.execute("COMMIT" if changed else "ROLLBACK")
            return changed

    def _statements(self, change: Change) -> list[Statement]:
        """The game and its log in one statement, and so in one round trip."""
        statements = super()._statements(change)
        if change.entry is None:
            return statements
        save, values = statements[0]
        sql = f"WITH saved AS ({save} RETURNING id, format) {INTO_LOG} SELECT id, ?, format, ?"
        return [(f"{sql} FROM saved", (*values, change.last_seq, change.entry))]

    def _announce(self, game_id: str, revision: int | None) -> None:
        super()._announce(game_id, revision)
        with self._lock:
            self._unannounced.add(game_id)
            start, self._announcing = not self._announcing, True
        if start:
            threading.Thread(target=self._keep_announcing, daemon=True).start()

    def _keep_announcing(self) -> None:
        while True:
            self._notify()
            time.sleep(ANNOUNCE_SECONDS)
            with self._lock:
                if not self._unannounced:
                    self._announcing = False
                    return

    def _notify(self) -> None:
        """Tell the other workers. If this fails, or we die first, their polls make up for it."""
        if not self._unannounced:
            return
        with suppress(StoreUnavailable), self._pool.connection() as db:
            with self._lock:
                ids, self._unannounced = list(self._unannounced), set()
            self._own_pids[db] = db.info.backend_pid
            db.execute(_NOTIFY, (ids,))
            return
        self._unannounced.clear()

    def _watch(self) -> None:
        if db := self._listen():
            with closing(db):
                self._watch_by_listening(db)
            return
        until = time.monotonic() + DEAF_SECONDS
        while self.waiters.anyone and (began := time.monotonic()) < until:
            self._poll()
            took = time.monotonic() - began  # with thousands of games, poll less often
            time.sleep(min(DEAF_POLL_SECONDS + 10 * took, POLL_SECONDS))

    def _listen(self) -> Connection | None:
        """A connection that hears of changes, unless a pooler or the server's limit forbids it."""
        self._poll()  # by way of the pool, which must never lose the last connection to this one
        if self._connector.through_pooler:
            return None
        db = None
        try:
            db = self._connector.connect()
            with patience():
                db.execute("LISTEN gofish")
        except StoreUnavailable:
            if db:
                db.close()
            return None
        return db

    def _watch_by_listening(self, db: Connection) -> None:
        until = time.monotonic() + LISTEN_SECONDS
        while self.waiters.anyone and time.monotonic() < until:
            self._poll()
            try:
                for notice in db.notifies(timeout=POLL_SECONDS):
                    if notice.pid not in self._own_pids.values():  # our waiters know already
                        self.waiters.wake(notice.payload)
            except psycopg.Error:
                time.sleep(DEAF_POLL_SECONDS)
                return

    def _poll(self) -> None:
        with suppress(StoreBusy):  # to fail would wake everyone, and add them all to the queue
            super()._poll()
