"""The write-ahead log."""

import errno
import os
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import Mock

import pytest

from gofish.store import existing_store, open_store, sqlite, sqlite_log, store_at
from gofish.store.base import SavedGame, StoreDamaged, StoreUnavailable, WholeGame
from tests.store.games import LATER, change
from tests.support.servers import wait_until


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games #1?.db"


@pytest.fixture
def store(path):
    with closing(open_store(f"sqlite:///{path}")) as opened:
        yield opened


def test_a_save_returns_after_a_sync_of_the_log_that_began_after_its_commit(
    store, path, monkeypatch
):
    synced, disk_is_done = [], threading.Event()

    def sync(file):
        assert os.path.samestat(os.fstat(file), path.with_name(f"{path.name}-wal").stat())
        synced.append(store.ids("", 100))
        disk_is_done.wait(30)

    monkeypatch.setattr(os, "fdatasync", sync)
    with ThreadPoolExecutor(6) as threads:
        saves = [threads.submit(store.save, change("A"))]
        wait_until(lambda: synced)
        saves += [threads.submit(store.save, change(each)) for each in "BCDEF"]
        wait_until(lambda: len(store.ids("", 100)) == 6)
        assert not any(each.done() for each in saves)
        disk_is_done.set()
    assert all(each.result() for each in saves)
    assert synced == [["A"], [*"ABCDEF"]]


def test_a_save_that_the_disk_did_not_take_is_not_answered(store, path):
    failing = Mock(side_effect=[OSError(errno.EIO, "Input/output error"), None])
    with closing(store_at(f"sqlite:///{path}", off_loop=failing)) as worker:
        with pytest.raises(StoreUnavailable, match="Input/output error"):
            worker.save(change("A"))
        assert worker.save(change("B"))


def test_the_log_is_copied_into_the_file_as_it_goes(store, path, monkeypatch):
    monkeypatch.setattr(sqlite_log, "ROWS_PER_CHECKPOINT", 6)
    assert store.save(change("A", entry=b"first of three"))
    assert store.save(change("B"))
    assert b"first of three" not in path.read_bytes()
    assert store.save(change("C"))
    wait_until(lambda: b"first of three" in path.read_bytes())


def test_closing_leaves_the_games_in_the_file_though_another_has_it_open(store, path):
    with closing(open_store(f"sqlite:///{path}")) as leaving:
        leaving.save(change())
    with closing(existing_store(f"sqlite:///{shutil.copy(path, path.with_name('copy'))}")) as copy:
        assert copy.load("A", now=0)


def test_nothing_can_be_copied_from_a_log_that_starts_over_as_a_checkpoint_begins(
    store, path, monkeypatch
):
    """That is the moment at which SQLite up to 3.51.2 loses commits."""
    connect, copies = sqlite3.connect, []

    def intrude(sql):
        if "wal_checkpoint" in sql:
            with closing(connect(path, timeout=0, isolation_level=None)) as db:
                [(refused, _, _)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                copied = 0
                if not refused:
                    db.execute("UPDATE games SET revision = revision + 1")
                    [(_, _, copied)] = db.execute("PRAGMA wal_checkpoint(PASSIVE)")
                copies.append(copied)

    def traced(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_trace_callback(intrude)
        return db

    store.save(change())
    monkeypatch.setattr(sqlite3, "connect", traced)
    store.erase_deleted()
    assert copies == [0] * 5


def test_a_log_that_grew_large_shrinks_again(store, path):
    wal = path.with_name(f"{path.name}-wal")
    log = [(seq, 1, bytes(20_000)) for seq in range(1000)]
    store.put([WholeGame(SavedGame("long", 1, 1000, LATER, b""), log)])
    assert wal.stat().st_size > sqlite.LOG_BYTES_KEPT
    ids = map(str, range(10**6))
    wait_until(
        lambda: store.save(change(next(ids))) and wal.stat().st_size <= sqlite.LOG_BYTES_KEPT
    )


def test_losing_the_end_of_the_log_undoes_whole_saves_and_no_more(store, path):
    for revision in range(1, 21):
        store.save(change(revision=revision, last_seq=revision))
    log, reached = path.with_name(f"{path.name}-wal").read_bytes(), []
    for tenths in range(3, 11):
        copy = shutil.copy(path, path.with_name(f"copy{tenths}"))
        path.with_name(f"copy{tenths}-wal").write_bytes(log[: len(log) * tenths // 10])
        with closing(existing_store(f"sqlite:///{copy}")) as survivor:
            [(record, rows, _)] = survivor.whole_games(["A"]).values()
            survivor.seal()
        assert len(rows) == record.revision
        reached.append(record.revision)
    assert reached == sorted(set(reached))
    assert reached[-1] == 20


def test_a_corrupt_file_is_not_taken_for_an_outage(store, path):
    store.save(change())
    store.close()
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 8192)
    with pytest.raises(StoreDamaged, match="malformed"):
        existing_store(f"sqlite:///{path}").load("A", now=0)
