"""One suite for both databases."""

import time
from contextlib import closing
from unittest.mock import Mock

import pytest

from gofish.settings import Limits
from gofish.store import base, open_store, store_at, sweeper
from gofish.store.base import (
    ROWS_PER_STATEMENT,
    Result,
    SavedGame,
    StoreFull,
    StoreUnavailable,
    WholeGame,
)
from tests.store.games import LATER, change, owned, waiting
from tests.support.together import together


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
    store.save(change("A"), change("B"))
    with waiting(other, "A") as changed, waiting(other, "B") as unchanged:
        store.save(change("A", revision=2, last_seq=2))
        assert changed.wait(10)
        other.poll(["A", "B"])
        assert not unchanged.is_set()


def test_news_of_a_revision_rings_once_however_it_comes(store):
    store.save(change())
    with waiting(store, "A") as bell:
        store.save(change(revision=2, last_seq=2))
        assert bell.is_set()
        bell.clear()
        store.poll(["A"])
        assert not bell.is_set()


def test_a_waiter_that_read_just_before_a_save_is_woken_though_another_read_after_it(store):
    store.save(change())
    store.save(change(revision=2, last_seq=2))
    with waiting(store, "A") as bell:
        store.waiters.note_read("A", change().record.stamp)
        store.poll(["A"])
        assert bell.is_set()


def test_deleting_takes_the_log_and_wakes_those_who_wait(store, other):
    store.save(change())
    with waiting(other, "A") as bell:
        assert store.delete("A")
        assert bell.wait(10)
    assert not (store.delete("A") or store.load("A", 0) or store.entries("A", 0, 9))


def test_a_sweep_takes_long_games_one_at_a_time(store):
    log = [(seq, 1, b"") for seq in range(600)]
    store.put([WholeGame(SavedGame(name, 1, 600, 100, b""), log) for name in "ABC"])
    assert [store.sweep(time.time(), limit=50) for _ in range(4)] == [1, 1, 1, 0]


def test_asking_whether_it_is_ready_leaves_nothing_behind(store):
    store.ping()
    assert list(store.games(now=-1)) == []


@pytest.mark.parametrize("revision", [1, 2], ids=["an earlier revision", "the same revision"])
def test_a_game_that_is_replaced_wakes_its_waiters_even_unannounced(store, other, revision):
    store.save(change())
    store.save(change(revision=2, last_seq=2))
    store.news.announce = Mock()
    with waiting(other, "A") as bell:
        store.put([WholeGame(change(revision=revision, expires_at=LATER - 1).record, [])])
        assert bell.wait(10)
    store.news.announce.assert_called_once_with("A", None)


def test_past_the_limit_on_games_new_ones_are_refused_by_every_worker(store, database, monkeypatch):
    monkeypatch.setattr(base, "COUNTED_A_SECOND", float("inf"))
    with closing(store_at(database, Limits(max_games=3))) as limited:
        store.save(change("A"), change("expired", expires_at=100))
        limited.save(change("B"))
        with pytest.raises(StoreFull):
            limited.save(change("C"), change("D"))
        store.save(change("C"))
        with pytest.raises(StoreFull):
            limited.save(change("D"))
        assert limited.save(change("A", revision=2, last_seq=2))
        store.delete("B")
        assert limited.save(change("D"))


def test_a_large_count_is_kept_up_without_counting_again(database, monkeypatch):
    monkeypatch.setattr(base, "COUNTED_A_SECOND", 0.001)
    with closing(store_at(database, Limits(max_games=4))) as limited:
        limited.set_up()
        limited.save(change("A"))
        limited.save(change("B"))
        limited.delete("A")  # which only a new count would notice
        limited.save(change("C"), change("D"))
        with pytest.raises(StoreFull):
            limited.save(change("E"))


def test_workers_that_start_together_all_get_their_tables(database):
    for opened in together([lambda: open_store(database)] * 6):
        with closing(opened):
            opened.ping()


def test_hosts_may_spell_it_postgres(postgres):
    with closing(open_store(postgres.new_database().replace("postgresql:", "postgres:"))) as store:
        assert store.save(change())


@pytest.mark.parametrize("url", ["mysql://db", "games.db", "sqlite://", "sqlite:///"])
def test_another_kind_of_address_is_refused(url):
    with pytest.raises(StoreUnavailable, match="must be sqlite:///PATH or postgresql://"):
        open_store(url)


def test_a_room_is_deleted_with_all_that_it_owns(store, other):
    counted = owned("A")._replace(results=[Result(1, "", "", "won", 1)])
    store.save(owned("room:R"), counted, change("B"))
    with waiting(other, "A") as bell:
        assert store.delete("room:R") == ["room:R", "A"]
        assert bell.wait(5)
    assert [each.id for each in store.games(now=0)] == ["B"]
    assert store.entries("A", 0, 99) == store.results("room:R", [1]) == []


def test_many_games_are_saved_with_their_room_or_none_is(store):
    ids = ["room:R", *(f"G{number}" for number in range(ROWS_PER_STATEMENT + 2))]
    store.save(*map(owned, ids))
    *changes, last = [owned(each, revision=2, last_seq=2, entry=b"new") for each in ids]
    changes[1] = changes[1]._replace(entry=None)
    assert not store.save(*changes, owned(ids[-1], revision=3, last_seq=3))
    assert {each.revision for each in store.load_many(ids, 0)} == {1}
    assert store.save(*changes, last)
    assert set(store.load_many(ids, 0)) == {each.record for each in (*changes, last)}
    assert [store.entries(each, 1, 9) for each in ids[1:3]] == [[], [(1, b"new")]]


def test_a_room_and_all_that_it_owns_last_as_long_as_any_of_it(store):
    store.save(owned("room:R", expires_at=10), owned("A", expires_at=20), owned("B", expires_at=30))
    assert store.sweep(29, 50) == 0
    assert [each.expires_at for each in store.games(now=29)] == [30] * 3
    assert list(store.games(now=30)) == []
    assert store.sweep(30, 50) == 1 and store.ids("", 9) == []


def test_results_are_added_only_with_a_save_that_wins(store):
    won = [Result(1, "", "", "won", 2)]
    store.save(owned("room:R"), owned("A")._replace(results=won))
    for _ in range(2):
        store.save(owned("A", revision=2, last_seq=2)._replace(results=won))
    assert store.results("room:R", [1, 2]) == [Result(1, "", "", "won", 4)]
