"""One suite for both databases."""

import threading
import time
from contextlib import closing
from unittest.mock import Mock

import pytest

from gofish.store import open_store, sqlite, sweeper
from gofish.store.base import Change, SavedGame, StoreUnavailable
from tests.support.servers import wait_until
from tests.support.together import together

LATER = 2**33


def change(game_id="A", revision=1, last_seq=1, entry=b"entry", expires_at=LATER):
    return Change(SavedGame(game_id, 1, revision, expires_at, b"\0" + entry), last_seq, entry)


@pytest.fixture
def store(database):
    with closing(open_store(database)) as opened:
        yield opened


@pytest.fixture
def other(store, database):
    """The same database, as another worker has it."""
    with closing(open_store(database)) as opened:
        yield opened


def test_what_one_worker_saves_another_loads(store, other):
    assert store.load("A", now=0) is None
    assert store.save(change())
    assert other.load("A", now=0) == change().record


def test_a_taken_id_and_an_old_revision_are_refused_and_append_nothing(store):
    assert store.save(change())
    assert store.save(change(revision=2, last_seq=2, entry=b"first"))
    assert not store.save(change(last_seq=7))
    assert not store.save(change(revision=2, last_seq=3, entry=b"second"))
    assert store.entries("A", 0, 99) == [(1, b"entry"), (1, b"first")]
    assert store.load("A", now=0).document == b"\0first"


def test_two_games_are_saved_together_or_not_at_all(store):
    store.save(change("A"))
    assert not store.save(change("B"), change("A", revision=5, last_seq=2))
    assert store.load("B", now=0) is None


def test_of_racing_writers_one_wins(store, other):
    store.save(change())
    won = together(
        [
            lambda n=n: (store, other)[n % 2].save(change(revision=2, last_seq=n, entry=b"%d" % n))
            for n in range(2, 12)
        ]
    )
    assert won.count(True) == 1
    assert store.entries("A", 1, 99) == [(1, b"%d" % (won.index(True) + 2))]


def test_entries_are_those_that_hold_the_events_asked_for(store):
    for revision, last_seq in enumerate([4, 7, 9], 1):
        store.save(change(revision=revision, last_seq=last_seq, entry=b"%d" % last_seq))
    assert store.entries("A", 4, 7) == store.entries("A", 6, 7) == [(1, b"7")]
    assert store.entries("A", 9, 9) == []


def test_an_expired_game_is_gone_before_it_is_swept(store):
    store.save(change(expires_at=100))
    assert store.load("A", now=99.9)
    assert store.load("A", now=100) is None


def test_sweeping_takes_small_batches_and_only_expired_games(store, monkeypatch):
    store.save(change("kept"), *(change(str(n), expires_at=100) for n in range(9)))
    assert store.sweep(time.time(), limit=2) == 2
    monkeypatch.setattr(sweeper, "BATCH", 3)
    sweeper.sweep(store)
    assert not any(store.load(str(n), now=0) or store.entries(str(n), 0, 9) for n in range(9))
    assert store.load("kept", now=0)
    assert store.entries("kept", 0, 9)


def test_a_save_rings_the_bells_of_that_game_alone(store, other):
    with other.waiters.bell("A") as first:
        wait_until(first.is_set)  # the watcher begins by waking everyone
        with other.waiters.bell("B") as changed, other.waiters.bell("C") as unchanged:
            store.save(change("B"))
            assert changed.wait(10)
            assert not unchanged.is_set()


def test_a_request_that_is_cut_off_while_the_watcher_starts_leaves_no_bell(store, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt), store.waiters.bell("A"):
        pass
    assert not store.waiters.anyone


def test_workers_that_start_together_all_get_their_tables(database):
    for opened in together([lambda: open_store(database)] * 6):
        with closing(opened):
            opened.ping()


def test_sqlite_copies_its_log_into_the_file_as_it_goes(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "WRITES_PER_CHECKPOINT", 3)
    path = tmp_path / "games.db"
    with closing(open_store(f"sqlite:///{path}")) as store:
        assert store.save(change("A", entry=b"first of three"))
        assert store.save(change("B"))
        assert b"first of three" not in path.read_bytes()
        assert store.save(change("C"))
        wait_until(lambda: b"first of three" in path.read_bytes())


def test_hosts_may_spell_it_postgres(postgres):
    with closing(open_store(postgres.new_database().replace("postgresql:", "postgres:"))) as store:
        assert store.save(change())


@pytest.mark.parametrize("url", ["mysql://db", "games.db", "sqlite://", "sqlite:///"])
def test_another_kind_of_address_is_refused(url):
    with pytest.raises(StoreUnavailable, match="must be sqlite:///PATH or postgresql://"):
        open_store(url)
