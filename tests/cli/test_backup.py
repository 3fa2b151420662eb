"""A backup when things are not well: damage, expiry, a signal, and no disk to write to."""

import os
import signal
import sqlite3
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from gofish.cli import gofish
from gofish.service.packing import pack
from gofish.store import existing_store, open_store
from gofish.store.sqlite import SqliteStore
from gofish.tables.table import DAY
from tests.cli.operating import refuses, says
from tests.store.games import change
from tests.support.client import SHORT_GAME, code, play_out

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

GAMES = "sqlite:///games.db"
FROM_GAMES = ("--database", GAMES)


def attempt(*words, **options):
    return CliRunner().invoke(gofish, words, catch_exceptions=False, **options)


def ids_in(file):
    with closing(existing_store(f"sqlite:///{file}")) as store:
        return {game.id for game in store.games(0)}


def run_sql(sql, *values):
    with closing(sqlite3.connect("games.db")) as db, db:
        db.execute(sql, values)


@pytest.fixture
def players(serving):
    api = serving(GAMES)
    seats = [api.create(seed="example") for _ in range(2)]
    for seat in seats:
        seat.move()
    return seats


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE games SET document = substr(document, 1, 99) WHERE id = ?",
        "UPDATE games SET document = x'80' WHERE id = ?",
        "UPDATE game_log SET entry = substr(entry, 1, 9) WHERE game_id = ?",
        "DELETE FROM game_log WHERE game_id = ?",
    ],
)
def test_damage_is_named_and_both_the_earlier_backup_and_the_sound_games_are_kept(players, sql):
    sound, damaged = players
    says("backup", "saved.db", *FROM_GAMES)
    earlier = Path("saved.db").read_bytes()
    run_sql(sql, damaged.id)
    for number in (1, 2):
        result = attempt("backup", "saved.db", "--overwrite", *FROM_GAMES)
        assert result.exit_code == 1
        assert f"{damaged.id} is damaged" in result.stderr
        assert f"1 game in saved.sound-{number}.db, and left saved.db as it was" in result.stdout
        assert ids_in(f"saved.sound-{number}.db") == {sound.id}
    assert Path("saved.db").read_bytes() == earlier

    assert attempt("backup", "first.db", *FROM_GAMES).exit_code == 1
    assert ids_in("first.db") == {sound.id}
    says("copy", "sqlite:///saved.db", GAMES, "--overwrite")
    assert damaged.get().is_success


def test_a_corrupt_page_costs_only_the_games_on_it(serving):
    api = serving("sqlite:///live.db")
    made = [api.create(name=f"Player {number}!").id for number in range(20)]
    says("backup", "games.db", "--database", "sqlite:///live.db")
    data = bytearray(Path("games.db").read_bytes())
    with closing(sqlite3.connect("games.db")) as db:
        [(document,)] = db.execute("SELECT document FROM games WHERE id = ?", [made[7]])
    page = data.index(document[:200]) // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    Path("games.db").write_bytes(data)
    result = attempt("backup", "saved.db", *FROM_GAMES)
    named = {each for each in made if f"{each} is damaged" in result.stderr}
    assert (result.exit_code, ids_in("saved.db")) == (1, set(made) - named)
    assert made[7] in named and len(named) < 10


def test_a_damaged_game_is_not_copied_over_a_sound_one(players, serving):
    says("copy", GAMES, "sqlite:///other.db")
    run_sql("DELETE FROM game_log WHERE game_id = ?", players[0].id)
    result = attempt("copy", GAMES, "sqlite:///other.db", "--overwrite")
    assert (result.exit_code, players[0].id in result.stderr) == (1, True)
    assert players[0].via(serving("sqlite:///other.db")).get().is_success


def test_a_game_of_a_newer_release_is_kept_and_said_to_be_unopened():
    with closing(open_store(GAMES)) as store:
        store.save(change(format=999))
    assert "Could not open 1 of them" in says("backup", "saved.db", *FROM_GAMES)
    assert ids_in("saved.db") == {"A"}


def test_expired_games_are_explained_and_can_be_brought_back(serving, database):
    then = time.time() - 190 * DAY
    api = serving("sqlite:///old.db", lambda: then)
    playing, over = api.create(seed="example"), api.create(rules=SHORT_GAME)
    playing.move()
    play_out(over)
    said = says("copy", "sqlite:///old.db", database)
    assert "0 games" in said and "2 that had expired" in said and "--renew" in said
    today = serving(database)
    assert code(playing.via(today).get()) == "game_not_found"

    assert "Renewed 2" in says("copy", "sqlite:///old.db", database, "--renew")
    with closing(open_store(database)) as store:
        pack(store, over.id, time.time())  # which saves it again
    for seat in playing, over:
        game = seat.via(today).look()
        assert game["events"] == seat.look()["events"]
        days = (datetime.fromisoformat(game["expires_at"]).timestamp() - time.time()) / DAY
        assert round(days) == 180
    assert playing.via(today).move()["events"]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_a_backup_that_is_stopped_leaves_nothing_behind(players, monkeypatch, stop):
    def be_stopped(_):
        assert signal.getsignal(stop) != signal.SIG_DFL, "it would end the tests too"
        os.kill(os.getpid(), stop)

    Path("backups").mkdir()
    monkeypatch.setattr(SqliteStore, "seal", be_stopped)
    usual = signal.signal(stop, signal.SIG_DFL)  # under nohup, it is ignored
    try:
        assert attempt("backup", "backups/saved.db", *FROM_GAMES).exit_code == 128 + stop
    finally:
        signal.signal(stop, usual)
    assert list(Path("backups").iterdir()) == []


def test_a_backup_goes_through_standard_output_and_back_through_standard_input(players, serving):
    result = attempt("backup", "-", *FROM_GAMES)
    assert (result.exit_code, "2 games in standard output" in result.stderr) == (0, True)
    assert not Path("-").exists()
    restored = attempt("copy", "-", "sqlite:///new.db", input=result.stdout_bytes)
    place = f"the SQLite file {Path.cwd()}/new.db"
    assert restored.stdout == f"Copied and checked 2 games in {place}.\n"
    assert players[0].via(serving("sqlite:///new.db")).look() == players[0].look()
    assert "Standard input is empty" in refuses("copy", "-", "sqlite:///new.db")
    cut_short = attempt("copy", "-", "sqlite:///new.db", input=result.stdout_bytes[:-4096])
    assert (cut_short.exit_code, "malformed" in cut_short.stderr) == (1, True)


def test_a_copy_goes_to_the_servers_database_unless_it_comes_from_there(players, monkeypatch):
    monkeypatch.setenv("GOFISH_DATABASE_URL", "sqlite:///new.db")
    says("copy", GAMES)
    assert ids_in("new.db") == ids_in("games.db")
    assert "Give another as TO_URL" in refuses("copy", "sqlite:///new.db")


def test_a_backup_is_restored_on_a_machine_where_no_server_has_run(players):
    says("backup", "monday.db", *FROM_GAMES)
    says("copy", "sqlite:///monday.db")
    assert players[0].id in says("games", "list")
