"""Release 1.0 on the same PostgreSQL. It saves by these statements, and only listens for news."""

from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from gofish.store import open_store
from tests.store.games import LATER, change, waiting
from tests.support.servers import wait_until


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def old(url):
    with psycopg.connect(url, autocommit=True) as db:
        db.execute(Path(__file__).with_name("postgres-1.0.sql").read_text())
        db.execute("INSERT INTO games VALUES ('A', 1, 1, %s, '')", [LATER])
        db.execute("LISTEN gofish")
        yield db


def save_as_old(db):
    with db.transaction():
        [(revision,)] = db.execute("UPDATE games SET revision = revision + 1 RETURNING revision")
        db.execute("INSERT INTO game_log VALUES ('A', %s, 1, '')", [revision])


def heard(db):
    return next(db.notifies(timeout=10, stop_after=1)).payload


def test_an_old_server_wakes_old_and_new_ones(old, url, monkeypatch):
    with closing(open_store(url)) as new, waiting(new, "A") as bell:
        monkeypatch.setattr(new.news, "_poll", lambda _: None)
        wait_until(lambda: save_as_old(old) or bell.wait(0.2))
    assert heard(old) == "A"


def test_a_new_server_wakes_an_old_one_after_its_commit(old, url, monkeypatch):
    with closing(open_store(url)) as new:
        with monkeypatch.context() as patch:
            patch.setattr(new, "_announce", lambda *_: None)
            new.save(change("unannounced", format=2))
        new.save(change("A", revision=2, format=2))
        assert heard(old) == "A"


def test_a_user_who_does_not_own_the_tables_can_still_start(old, url):
    old.execute("CREATE ROLE player LOGIN; GRANT ALL ON games, game_log TO player")
    with closing(open_store(url.replace("gofish@", "player@"))) as new:
        assert new.save(change("B", format=2))
