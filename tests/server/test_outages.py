"""The database fails and comes back, and the server is never restarted."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.support.client import SHORT_GAME, Api, code, play_out, some_move
from tests.support.locks import locked
from tests.support.needs import missing
from tests.support.postgres import backends
from tests.support.servers import GOFISH, frozen, wait_until
from tests.support.wire import answer, poll, until_waiting


def assert_unavailable(response):
    assert (code(response), response.headers["Retry-After"]) == ("store_unavailable", "1")
    assert response.elapsed.total_seconds() < 15  # it gave up by itself, rather than hang


def assert_recovered(server, me):
    """Nothing was lost, a wait is woken by a move, and the game can be finished."""
    before = me.game
    assert me.look(after=before["version"]) == before | {"events": []}
    waiting = poll(server, me.game)
    until_waiting(server, 1)
    assert me.move()["version"] == answer(waiting)[1]["version"]
    assert play_out(me)["status"] == "finished"


def try_a_move(me):
    route, body = some_move(me.game)
    return me.post(route, **body, version=me.game["version"])


def replace_the_worker(server):
    """A worker that dies during an outage must be able to start again."""
    [worker] = server.workers
    os.kill(worker, signal.SIGKILL)
    wait_until(lambda: worker not in server.workers)
    with Api(server.url) as api:
        assert api.get("/healthz").is_success


@pytest.fixture
def table(start_server):
    """Starts a server on a database, with one game in it."""

    def start(database):
        server = start_server("--workers", "1", database=database)
        return server, Api(server.url).create(seed="example", rules=SHORT_GAME)

    return start


def test_postgres_stopped(table, postgres):
    server, me = table(postgres.new_database())
    waiting = poll(server, me.game)
    until_waiting(server, 1)
    postgres.stop()
    try:
        assert answer(waiting)[1]["code"] == "store_unavailable"
        assert_unavailable(try_a_move(me))
        assert_unavailable(me.api.get("/readyz"))
        replace_the_worker(server)
    finally:
        postgres.start()
    assert_recovered(server, me)


@pytest.mark.parametrize("mode", ["fast", "immediate"], ids=["cleanly", "by a crash"])
def test_postgres_restarted_between_two_requests(table, postgres, mode):
    server, me = table(postgres.new_database())
    me.move()
    postgres.stop(mode)
    postgres.start()
    assert_recovered(server, me)


def test_a_crowd_that_queues_for_a_locked_postgres_gets_503s_and_nothing_breaks(table, postgres):
    server, me = table(postgres.new_database())
    with psycopg.connect(server.database) as db:
        db.execute("LOCK TABLE games")
        crowd = [poll(server, me.game) for _ in range(300)]
        assert {answer(each)[1]["code"] for each in crowd} == {"store_unavailable"}
    assert_recovered(server, me)


def test_postgres_frozen(table, postgres):
    server, me = table(postgres.new_database())
    with frozen(postgres.pid, *backends(server.database)):
        assert_unavailable(try_a_move(me))
    assert_recovered(server, me)


def test_locked(table, database):
    server, me = table(database)
    with locked(database):
        assert_unavailable(try_a_move(me))
        replace_the_worker(server)
        assert me.get().is_success
    assert_recovered(server, me)


@pytest.fixture
def small_disk():
    folder = Path(tempfile.mkdtemp(prefix="gofish-disk-"))
    mount = ["mount", "-t", "tmpfs", "-o", "size=16m,mode=700", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        folder.rmdir()
        missing("Filling a disk needs the right to mount a small tmpfs: run as root on Linux")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)
    folder.rmdir()


@pytest.fixture(params=["sqlite", "postgres"])
def database_on_small_disk(request, small_disk):
    if request.param == "sqlite":
        yield f"sqlite:///{small_disk}/games.db"
        return
    postgres = request.getfixturevalue("postgres")
    shutil.chown(small_disk, "postgres")
    postgres.execute(f"CREATE TABLESPACE small LOCATION '{small_disk}'")
    url = postgres.new_database("TABLESPACE small")
    yield url
    postgres.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")
    postgres.execute("DROP TABLESPACE small")


def test_out_of_space(table, small_disk, database_on_small_disk):
    server, me = table(database_on_small_disk)
    ballast = small_disk / "ballast"
    with pytest.raises(OSError, match="No space"):
        ballast.write_bytes(bytes(2**24))
    creations = (me.api.post("/api/v1/games") for _ in range(500))
    assert_unavailable(next(response for response in creations if response.is_error))
    assert me.get().is_success
    assert_unavailable(me.api.get("/readyz"))
    ballast.unlink()
    assert me.api.get("/readyz").is_success
    assert_recovered(server, me)


def test_a_temporary_folder_that_fills_up_and_then_vanishes(start_server, small_disk):
    (folder := small_disk / "tmp").mkdir()
    server = start_server("--workers", "1", command=["env", f"TMPDIR={folder}", GOFISH])
    me = Api(server.url).create(seed="example", rules=SHORT_GAME)
    with pytest.raises(OSError, match="No space"):
        (small_disk / "ballast").write_bytes(bytes(2**25))
    replace_the_worker(server)
    shutil.rmtree(folder)
    replace_the_worker(server)
    assert_recovered(server, me)
