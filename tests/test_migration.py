"""What each release stored opens whole. Never edit the sample of a released format."""

import json
import shutil
import sqlite3
import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import get_args

import httpx
import psycopg
import pytest

from gofish.computers.knowledge.hearing import deal_and_hear, play_and_hear
from gofish.migration import migrate
from gofish.service.stored import FORMAT
from gofish.service.tables import Tables
from gofish.settings import Limits
from gofish.store import existing_store, open_store
from gofish.store.base import SavedGame, WholeGame
from gofish.store.copying import read_games
from gofish.tables.events import Event
from gofish.tables.table import DAY
from gofish.web.app import create_app
from tests.cli.operating import refuses, says
from tests.rooms.classes import Notebook, Pupil, Teacher
from tests.support.client import Api, Seat, as_far_as, code, column, ok, play_out, read
from tests.support.stored import all_stored
from tests.support.together import together

FORMATS = Path(__file__).with_name("formats")
NUMBERS = sorted(path.stem for path in FORMATS.glob("?.sql"))


def sample(name):
    return json.loads((FORMATS / f"{name}.json").read_text(encoding="utf-8"))


def restore(name, database):
    """The database as that release left it, tables and all."""
    dump = (FORMATS / f"{name}.sql").read_text()
    if database.startswith("sqlite"):
        with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as db:
            db.executescript(dump)
        return
    with closing(sqlite3.connect(":memory:")) as source, psycopg.connect(database) as db:
        source.executescript(dump)
        tables = [name for (name,) in source.execute("SELECT name FROM sqlite_master")]
        if "results" in tables:
            open_store(database).close()
        else:
            db.execute((FORMATS / "postgres.sql").read_text())
        for table in (each for each in ("games", "game_log", "results") if each in tables):
            found = source.execute(f"SELECT name FROM pragma_table_info('{table}')")
            columns = ", ".join(name for (name,) in found if name != "number")
            with db.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in source.execute(f"SELECT {columns} FROM {table}"):
                    copy.write_row(row)


@pytest.fixture
def start(database, clock, monkeypatch):
    """Starts on the database as a server does."""
    monkeypatch.setattr(time, "time", clock)
    with ExitStack() as stack:

        def start(keep_days=30, url=database):
            store = stack.enter_context(closing(open_store(url)))
            migrate(store, clock.now, keep_days)
            tables = Tables(store, clock, keep_days=keep_days)
            api = Api(transport=httpx.WSGITransport(create_app(tables, Limits())))
            api.tables = tables
            return api

        yield start


def assert_same(old, new):
    """A room lasts as long as its last game, so it may expire later."""
    assert as_far_as(old, new) | {"expires_at": None} == old | {"expires_at": None}
    assert new["expires_at"] >= old["expires_at"]


def check_games(api, number):
    for each in sample(f"{number}-reads") if int(number) > 3 else ():
        assert as_far_as(each["answer"], read(api, each["path"], each["token"])) == each["answer"]
    for saved in sample(number):
        seats = [Seat(api, **each) for each in saved]
        for seat, each in zip(seats, saved, strict=True):
            assert_same(each["game"], seat.look())
        if seats[0].game["status"] == "waiting":
            seats[0].do("start")
        assert play_out(*seats)["status"] == "finished"
        assert "asks" in ok(seats[0].get("review"))


def check_group(api, saved):
    first, *_, newest = saved["games"]
    seats = [Seat(api, token, first) for token in saved["tokens"]]
    for game in saved["games"]:
        assert_same(game, api.watch(game["id"]))
    for seat, game in zip(seats, saved["newest"], strict=True):
        seat.game = ok(seat.get("newest"))
        assert_same(game, seat.game)
    group = ok(api.get(f"/api/v1/groups/{first['id']}", headers=seats[0].headers))
    assert (group["you"], group["host"], group["closed"]) == (1, 1, True)
    scores = [(each["name"], each["played"], each["won"]) for each in group["members"]]
    assert scores == [("Ada", 3, 0), ("Ben", 3, 1), ("Çağla", 3, 1)]
    assert Seat(api, saved["removed_token"], first).post("rematch").json()["reason"] == "removed"
    play_out(*seats)
    again = Seat(api, saved["tokens"][1], first).do("rematch")
    assert (again["previous_id"], again["host"], again["you"]) == (newest["id"], 0, 1)


def counted_the_old_way(report):
    """Those counts stand apart, and make no word missed."""
    rows = [*report["words"], *report["pupils"]]
    assert not any(row["right"] or row.get("missed") or row.get("weak") for row in rows)
    for row in rows:
        row |= row["old"] or {}
    return report


def check_lesson(api, saved):
    teacher = Teacher(api, saved["token"], saved["lesson"])
    assert_same(saved["lesson"], teacher.look())
    assert as_far_as(saved["report"], counted_the_old_way(teacher.report())) == saved["report"]
    pupils = [Pupil(api, each["token"], each["lesson"]) for each in saved["pupils"]]
    for pupil, each in zip(pupils, saved["pupils"], strict=True):
        assert_same(each["lesson"], pupil.look())
        assert_same(each["game"], pupil.seat().game)
    assert code(api.get(f"/api/v1/games/{saved['game_ids'][0]}")) == "token_required"
    notebook = Notebook()
    notebook.play(pupils)
    pupils[0].seat().do("rematch")
    asks = sum(column({"players": teacher.report()["pupils"]}, "asks"))
    assert asks == sum(each["asks"] for each in notebook.by_pupil.values()) > 0
    assert teacher.do("rounds")["round"] == 4
    made = len(saved["game_ids"]) + 1 + len(teacher.lesson["tables"])
    assert ok(teacher.post("delete")) == {"games": made}


def check_rooms(api):
    saved = sample("3-rooms")
    check_group(api, saved["group"])
    check_lesson(api, saved["lesson"])
    friends = saved["friends"]
    for token, game in zip(friends["tokens"], friends["newest"], strict=True):
        assert_same(game, ok(Seat(api, token, {"id": friends["first_id"]}).get("newest")))


@pytest.mark.parametrize("number", NUMBERS)
def test_the_games_of_each_format_open_whole_and_play_on(number, database, start):
    restore(number, database)
    check_games(start(), number)


def test_a_group_and_a_lesson_in_mid_round_carry_on(database, start):
    restore("3-rooms", database)
    check_rooms(start())


def test_a_pupil_who_had_been_removed_leaves_no_name_in_her_games_or_their_logs(database, start):
    restore("3-rooms", database)
    assert b"Yusuf".hex() in (FORMATS / "3-rooms.sql").read_text().lower()
    assert b"Yusuf" not in all_stored(start().tables.store)


def test_a_damaged_log_keeps_no_class_from_opening(database, start):
    restore("3-rooms", database)
    saved = sample("3-rooms")["lesson"]
    with closing(open_store(database)) as store:
        [game] = store.whole_games(saved["game_ids"][1:2]).values()
        store.put([game._replace(log=[(1, 3, b"?")])])
    assert_same(saved["lesson"], Teacher(start(), saved["token"], saved["lesson"]).look())


@pytest.mark.parametrize("number", NUMBERS)
def test_a_backup_of_each_format_is_restored(number, database, start, tmp_path):
    old, backup = f"sqlite:///{tmp_path / 'old.db'}", str(tmp_path / "backup.db")
    restore(number, old)
    says("backup", backup, "--database", old)
    says("copy", f"sqlite:///{backup}", database)
    check_games(start(), number)


def test_a_released_backup_is_restored_twice_and_is_itself_left_as_it_is(database, start, tmp_path):
    backup = shutil.copy(FORMATS / "3-rooms.backup", tmp_path)
    url = f"sqlite:///{backup}"
    for _ in range(2):
        assert "17 games and 1 lesson" in says("copy", url, database)
    assert "Çağla" in says("games", "list", "--database", url)
    assert "not yet upgraded" in refuses("games", "delete", "A", "--database", url)
    assert Path(backup).read_bytes() == (FORMATS / "3-rooms.backup").read_bytes()
    check_rooms(start())


def rows(store):
    return {key: game for batch in read_games(store, print) for key, game in batch.items()}


def test_a_backup_made_before_the_upgrade_has_the_old_rows(database, start, tmp_path):
    restore("3-rooms", database)
    says("backup", str(tmp_path / "before.db"), "--database", database)
    with (
        closing(existing_store(database)) as old,
        closing(existing_store(f"sqlite:///{tmp_path / 'before.db'}")) as backup,
    ):
        assert rows(backup) == rows(old) and not old.has_rooms


@pytest.mark.parametrize("transactions", [0, 1, 2])
def test_a_migration_that_is_stopped_halfway_loses_nothing(database, start, clock, transactions):
    restore("3-rooms", database)
    with closing(open_store(database)) as store:
        put, left = store.put, iter(range(transactions))

        def put_or_stop(games, in_place_of):
            if next(left, None) is None:
                # This one is undone after it has deleted all but the last of its old rows.
                assert not put(games, [*in_place_of, SavedGame("?", 1, 1, 1, b"")])
                raise KeyboardInterrupt
            return put(games, in_place_of)

        store.put = put_or_stop
        with pytest.raises(KeyboardInterrupt):
            migrate(store, clock.now, 30)
        assert store.has_format_before(FORMAT)
    check_rooms(start())


def test_servers_that_start_together_convert_everything_once(database, start, clock):
    restore("3-rooms", database)

    def convert():  # without `start`, since Python 3.11 cannot parse routes in two threads at once
        with closing(open_store(database)) as store:
            migrate(store, clock.now, 30)
            return store.has_format_before(FORMAT)

    assert together([convert, convert]) == [False, False]
    check_rooms(start())


@pytest.mark.parametrize(("keep_days", "days"), [(180, 180), (7, 30)])
def test_what_had_the_old_30_days_gets_the_new_time(database, start, clock, keep_days, days):
    restore("3-rooms", database)
    api, saved = start(keep_days), sample("3-rooms")
    ids = [saved["group"]["games"][0]["id"], saved["friends"]["first_id"]]
    paths = [f"/api/v1/games/{each}" for each in ids]
    paths.append(f"/api/v1/lessons/{saved['lesson']['lesson']['id']}")
    clock.now += days * DAY - 1
    assert [api.get(path).status_code for path in paths] == [200] * 3
    clock.now += 1
    assert [api.get(path).status_code for path in paths] == [404] * 3


def test_a_damaged_game_keeps_no_other_from_opening(database, start):
    restore("3-rooms", database)
    with closing(open_store(database)) as store:
        store.put([WholeGame(SavedGame("0000000000", 2, 1, 2**33, b"\x80"), [])])
    api = start()
    assert code(api.get("/api/v1/games/0000000000")) == "game_damaged"
    check_rooms(api)


def test_a_lesson_whose_games_are_gone_goes_on(database, start):
    saved = sample("3-lesson")
    *head, document = saved["record"]
    with closing(open_store(database)) as store:
        store.put([WholeGame(SavedGame(*head, bytes.fromhex(document)), [])])
    teacher = Teacher(start(), saved["token"], saved["lesson"])
    assert_same(saved["lesson"], teacher.look())
    assert as_far_as(saved["report"], counted_the_old_way(teacher.report())) == saved["report"]
    teacher.do("rounds")
    pupil = Pupil(teacher.api, saved["pupil_token"], saved["lesson"])
    assert pupil.seat().game["status"] == "playing"


def test_the_newest_sample_has_every_kind_of_event():
    games = sample(NUMBERS[-1])
    kinds = {event["type"] for seats in games for event in seats[0]["game"]["events"]}
    assert kinds == {event.__struct_config__.tag for event in get_args(Event)}


def test_format_1_gains_what_it_did_not_keep(database, start):
    restore(1, database)
    tables = start().tables
    finished, rematch, timed, alone, _ = (tables.load(each[0]["game"]["id"]) for each in sample(1))
    assert [table.door.host for table in (finished, rematch, timed, alone)] == [0] * 4
    assert alone.setup.rules == {"hand_size": 3, "book_size": 2}
    state, heard, _ = deal_and_hear(timed.rules, len(timed.seats), timed.seed)
    for item in tables.repository.items(timed, after=0):
        if item.move:
            state, heard, _ = play_and_hear(state, heard, state.seat, item.move)
    assert (timed.state, timed.heard) == (state, heard)
