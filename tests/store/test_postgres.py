"""The queue for connections, and how a save is made known."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from types import SimpleNamespace

import psycopg
import pytest

from gofish.settings import Limits
from gofish.store import open_store, store_at
from gofish.store.base import Result, StoreBusy, StoreUnavailable
from gofish.store.postgres import connecting, notices, pool
from tests.store.games import change, owned, waiting
from tests.support.postgres import backends
from tests.support.servers import wait_until


@pytest.fixture
def url(postgres):
    url = postgres.new_database()
    open_store(url).close()
    return url


@pytest.fixture
def store(url):
    with closing(store_at(url, Limits(database_connections=1))) as opened:
        yield opened


def test_connections_go_to_those_who_came_first(store):
    served, lender = [], store.pool

    def use(number):
        with lender.connection():
            served.append(number)

    with ThreadPoolExecutor(5) as threads:
        with lender.connection():
            for number in range(5):
                threads.submit(use, number)
                wait_until(lambda number=number: lender.queued == number + 1)
        use("newcomer")
    assert served == [0, 1, 2, 3, 4, "newcomer"]


def test_only_the_first_of_a_long_queue_keeps_looking(store, monkeypatch):
    """After a restart thousands queue at once, and their looks alone could fill the worker."""
    monkeypatch.setattr(pool, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(pool, "PATIENCE_SECONDS", 60)
    monkeypatch.setattr(pool, "QUEUE_SECONDS", 60)
    looks = Counter()

    class CountingEvent(threading.Event):
        def wait(self, seconds):
            looks[self] += 1
            return super().wait(seconds)

    with ThreadPoolExecutor(10) as threads, store.pool.connection():
        counting = SimpleNamespace(**vars(threading) | {"Event": CountingEvent})
        monkeypatch.setattr(pool, "threading", counting)
        loads = [threads.submit(store.load, "A", 0) for _ in range(10)]
        wait_until(lambda: len(looks) == 10 and max(looks.values()) > 20)
        assert sorted(looks.values())[:-1] == [1] * 9
    assert [each.result() for each in loads] == [None] * 10


def test_under_overload_new_games_are_refused_at_once_and_moves_are_saved(store, monkeypatch):
    monkeypatch.setattr(pool, "OVERLOAD_SECONDS", 0.05)
    store.save(change("A"))
    with ThreadPoolExecutor(2) as threads, store.pool.connection():
        reading = threads.submit(store.load, "A", 0)
        wait_until(lambda: store.overloaded)
        moving = threads.submit(store.save, change("A", revision=2, last_seq=2))
        with pytest.raises(StoreBusy):
            store.save(change("B"))
    assert reading.result()
    assert moving.result()
    assert store.save(change("B"))


def test_new_games_that_hold_up_nobody_else_just_wait(store, monkeypatch):
    monkeypatch.setattr(pool, "OVERLOAD_SECONDS", 0)
    saves = []
    with ThreadPoolExecutor(2) as threads, store.pool.connection():
        for name in "AB":
            saves.append(threads.submit(store.save, change(name)))
            wait_until(lambda: store.pool.queued == len(saves), seconds=5)
    assert all(each.result() for each in saves)


def test_a_busy_worker_that_meets_the_limit_leaves_a_connection_for_one_that_has_none(postgres):
    postgres.execute("CREATE ROLE sharer LOGIN CONNECTION LIMIT 2")
    url = postgres.new_database("OWNER sharer").replace("gofish@", "sharer@")
    reads, enough = [], threading.Event()

    def keep_busy():
        while not enough.is_set():
            with greedy.pool.connection(reading=True) as db:
                reads.append(db.execute("SELECT pg_sleep(0.02)").fetchall())

    with closing(open_store(url)) as greedy, ThreadPoolExecutor(4) as threads:
        busy = [threads.submit(keep_busy) for _ in range(4)]
        try:
            wait_until(lambda: len(reads) > 20)
            with closing(open_store(url)) as late:
                assert late.save(change())
        finally:
            enough.set()
        assert [each.exception() for each in busy] == [None] * 4


def test_spare_connections_are_given_back(url, monkeypatch):
    monkeypatch.setattr(pool, "SPARE_SECONDS", 0.1)
    with closing(store_at(url)) as store:
        with ExitStack() as busy:
            for _ in range(4):
                busy.enter_context(store.pool.connection())
            assert len(backends(url)) >= 4
        wait_until(lambda: len(backends(url)) == 1)


@pytest.fixture
def sent(monkeypatch):
    """The statements that go to the database, each of which is a round trip."""
    sent, execute = [], psycopg.Connection.execute

    def spy(db, sql, *values):
        if "pg_notify" not in sql and sql != "SELECT 1":
            sent.append(sql)
        return execute(db, sql, *values)

    monkeypatch.setattr(psycopg.Connection, "execute", spy)
    return sent


def test_a_save_is_one_statement(store, sent):
    store.save(change())
    sent.clear()
    assert store.save(change(revision=2, last_seq=2))
    assert len(sent) == 1


def test_a_term_s_games_are_saved_in_a_few_statements(store, sent):
    ids = ["room:R", *(f"G{number}" for number in range(300))]
    store.save(*map(owned, ids))
    sent.clear()
    assert store.save(*(owned(each, revision=2, last_seq=2) for each in ids))
    assert len(sent) < 10


def test_removing_a_member_does_not_deadlock_with_her_move(store, url):
    store.save(owned("room:R"), owned("A")._replace(results=[Result(1, "", "", "won", 1)]))
    room, game = (owned(each, revision=2, last_seq=2) for each in ("room:R", "A"))
    with ThreadPoolExecutor(1) as thread, psycopg.connect(url) as move:
        move.execute("UPDATE games SET revision = 2 WHERE id = 'A'")
        removal = thread.submit(store.save, room._replace(forgotten=[1]), game)
        wait_until(lambda: move.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount)
        move.execute("UPDATE results SET amount = amount + 1")
    assert removal.result() is False


def test_a_notice_wakes_another_worker_without_waiting_for_its_poll(store, url, monkeypatch):
    monkeypatch.setattr(notices, "POLL_SECONDS", 60)
    store.save(change())
    poll, deaf = type(store).poll, threading.Event()
    monkeypatch.setattr(type(store), "poll", lambda *args: deaf.is_set() or poll(*args))
    with closing(open_store(url)) as other, waiting(other, "A") as bell:
        deaf.set()

        def heard():
            revision = store.load("A", now=0).revision + 1
            store.save(change(revision=revision, last_seq=revision))
            return bell.wait(0.2)

        wait_until(heard)


def test_the_poll_makes_up_for_a_worker_that_died_before_its_notice(store, url, monkeypatch):
    monkeypatch.setattr(store.news, "announce", lambda *_: None)
    store.save(change())
    with closing(open_store(url)) as other, waiting(other, "A") as bell:
        store.save(change(revision=2, last_seq=2))
        assert bell.wait(10)


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("gofish:hunter2@127.0.0.1:1/x?pgbouncer=true", 'no parameter "pgbouncer"'),
        ("gofish:hunter2/a@127.0.0.1:1/x", "percent-encode"),
        ("gofish:a/b?hunter2=c@127.0.0.1:1/x", "percent-encode"),
    ],
)
def test_a_bad_address_is_explained_without_its_password(ending, words):
    with pytest.raises(StoreUnavailable, match=words) as refusal:
        open_store(f"postgresql://{ending}")
    assert "hunter2" not in str(refusal.value)


def test_a_database_that_sleeps_gets_the_connect_timeout_of_its_address(url, monkeypatch):
    waits, patience = [], connecting.patience
    monkeypatch.setattr(connecting, "patience", lambda given: waits.append(given) or patience())
    open_store(f"{url}?connect_timeout=10").close()
    assert waits == [11]
    with pytest.raises(StoreUnavailable, match="number of seconds"):
        open_store(f"{url}?connect_timeout=soon")
