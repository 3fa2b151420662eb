"""Games in PostgreSQL, which servers on any number of machines can share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import gevent
import psycopg
from gevent.lock import BoundedSemaphore
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus

from gofish.store.base import Row, Statement, Store, StoreUnavailable

Connection = psycopg.Connection[Row]

MAX_CONNECTIONS = 8
PATIENCE_SECONDS = 3
HEARTBEAT_SECONDS = 5

# The database gives up first, so that a slow statement does not run on after its request.
_SESSION = "SET statement_timeout = '2s'; SET idle_in_transaction_session_timeout = '5s'"

# One implicit transaction. The lock makes replicas that start together take turns.
_SET_UP = """
SELECT pg_advisory_xact_lock(hashtext('gofish'));
DO $set_up$ BEGIN IF to_regclass('game_log') IS NULL THEN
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
    CREATE OR REPLACE FUNCTION announce_game() RETURNS trigger LANGUAGE plpgsql AS
        $$ BEGIN PERFORM pg_notify('gofish', NEW.game_id); RETURN NULL; END $$;
    CREATE TRIGGER announce AFTER INSERT ON game_log FOR EACH ROW EXECUTE FUNCTION announce_game();
END IF; END $set_up$;
DELETE FROM games WHERE false;  -- fails now, rather than at the first move, if we may not write
"""


class PostgresStore(Store):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._url = url
        # Connections are made on demand rather than by a pool's background retries, so that a
        # stopped database is known at once, and so is its return.
        self._idle: list[Connection] = []
        # Not the one in `threading`, which breaks when a timeout interrupts its queue.
        self._slots = BoundedSemaphore(MAX_CONNECTIONS)

    def set_up(self) -> None:
        if not _well_formed(self._url):  # libpq's own complaint would quote the password
            raise StoreUnavailable("the address is malformed; percent-encode the password in it")
        with self._connection() as db:
            db.execute(_SET_UP)

    def close(self) -> None:
        self.waiters.close()
        while self._idle:
            self._idle.pop().close()

    def _read(self, sql: str, values: Row) -> list[Row]:
        with self._connection() as db:
            return db.execute(sql.replace("?", "%s"), values).fetchall()

    def _write(self, statements: Sequence[Statement]) -> int:
        with self._connection() as db:
            db.execute("BEGIN")
            for sql, values in statements:
                if not (changed := db.execute(sql.replace("?", "%s"), values).rowcount):
                    break
            db.execute("COMMIT" if changed else "ROLLBACK")
            return changed

    def _watch(self) -> None:
        with _patience():
            db = self._connect("LISTEN gofish")
        try:
            self.waiters.wake_all()
            while self.waiters.anyone:
                for notice in db.notifies(timeout=HEARTBEAT_SECONDS):
                    self.waiters.wake(notice.payload)
                with _patience():  # a connection that died silently would never say so
                    db.execute("SELECT 1")
        finally:
            db.close()

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        with _patience(), self._slots:
            db = self._take_idle() or self._connect(_SESSION)
            try:
                yield db
            finally:
                if db.pgconn.transaction_status == TransactionStatus.IDLE:
                    self._idle.append(db)
                else:
                    db.close()

    def _take_idle(self) -> Connection | None:
        """An idle connection, passing over any that a restart of the database has closed."""
        with suppress(IndexError):
            while db := self._idle.pop():
                try:
                    # Neither read blocks. One takes the server's last words, one the hang-up.
                    db.pgconn.consume_input()
                    db.pgconn.consume_input()
                    return db
                except psycopg.OperationalError:
                    db.close()
        return None

    def _connect(self, first_command: str) -> Connection:
        db = psycopg.connect(self._url, autocommit=True, connect_timeout=PATIENCE_SECONDS)
        db.execute(first_command)
        return db


def _well_formed(url: str) -> bool:
    try:
        return "@" not in str(conninfo_to_dict(url).get("host"))
    except psycopg.ProgrammingError:
        return False


@contextmanager
def _patience() -> Iterator[None]:
    """Turn a database that fails, or does not answer at all, into `StoreUnavailable`."""
    try:
        with gevent.Timeout(PATIENCE_SECONDS, StoreUnavailable("the database does not answer")):
            yield
    except psycopg.Error as error:
        # Only the first line: later ones can quote the row, and with it a game's cards.
        raise StoreUnavailable(str(error).strip().partition("\n")[0]) from None
