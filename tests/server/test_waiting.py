"""Long polls on real servers."""

import time
from pathlib import Path

from tests.support.client import SHORT_GAME, Api, kinds, on_turn
from tests.support.wire import answer, metric, poll, until_waiting


def test_clients_change_server_with_every_request_and_each_move_wakes_the_other(
    start_server, database
):
    servers = [start_server("--workers", "1", database=database) for _ in range(2)]
    with Api(servers[0].url) as here, Api(servers[1].url) as there:
        me = here.create(seed="example", rules=SHORT_GAME)
        for turn in range(500):
            if not me.game["turn"]:
                break
            me.api, other = ((there, servers[0]), (here, servers[1]))[turn % 2]
            waiting = poll(other, me.game)
            until_waiting(other, 1)
            version = me.move(version=me.game["version"])["version"]
            assert answer(waiting)[1]["version"] == version
    assert me.game["status"] == "finished"


def test_waiting_holds_no_database_connection(start_server, postgres):
    url = postgres.new_database()
    server = start_server("--workers", "1", database=url)
    with Api(server.url) as api:
        me = api.create()
        polls = [poll(server, me.game) for _ in range(100)]  # far more than its 8 connections
        until_waiting(server, 100)
        version = me.move()["version"]
    assert [answer(each)[1]["version"] for each in polls] == [version] * 100


def test_a_missed_clock_is_applied_once_and_then_the_game_rests(start_server):
    server = start_server()
    with Api(server.url) as api:
        seats = api.friends(turn_seconds=5)
        late = on_turn(seats)
        polls = [poll(server, late.game) for _ in range(20)]
        for _, game in map(answer, polls):
            if not game["events"]:  # a worker that came up after the deal gave the time again
                _, game = answer(poll(server, game))
            assert kinds(game)[0] == "timeout"
        game = seats[late.game["you"] - 1].do("leave")

        # Nobody is present and nobody waits: a watcher or a timer would wake these processes.
        before = wakeups(server)
        time.sleep(1)  # the span that is observed, not a wait for something to happen
        assert wakeups(server) - before < 20
        assert api.watch(late.id)["version"] == game["version"]
        assert kinds(api.watch(late.id)).count("timeout") == 1


def wakeups(server):
    lines = [
        line
        for pid in server.workers
        for line in Path(f"/proc/{pid}/status").read_text().splitlines()
    ]
    return sum(int(line.split()[1]) for line in lines if "ctxt_switches" in line)


def test_too_many_waits_get_a_503_and_leave_room_for_moves(start_server):
    server = start_server("--workers", "1", "--max-waiting", "3")
    with Api(server.url) as api:
        me = api.create()
        polls = [poll(server, me.game) for _ in range(3)]
        until_waiting(server, 3)
        refused = api.get(f"/api/v1/games/{me.id}?after={me.game['version']}&wait=30")
        assert (refused.json()["code"], refused.headers["Retry-After"]) == ("server_busy", "1")
        assert api.watch(me.id, wait=30)["events"]  # this one has no need to wait
        assert api.get("/api/v1/games/0000000000?wait=30").status_code == 404
        me.move()
        assert all(answer(each)[1]["events"] for each in polls)
        assert me.look(wait=1)["events"]


def test_sigterm_answers_those_who_wait_and_a_game_goes_on_after_the_restart(start_server):
    server = start_server()
    with Api(server.url) as api:
        me = api.create()
        polls = [poll(server, me.game) for _ in range(10)]
        until_waiting(server, 10)
        assert server.stop() == 0
        assert [(status, game["events"]) for status, game in map(answer, polls)] == [(200, [])] * 10
        assert "Traceback" not in server.log
        server.start()
        before = me.game
        assert me.look() == before
        assert me.move()["version"] > before["version"]


def test_metrics_are_summed_over_workers(start_server):
    server = start_server("--workers", "3")
    with Api(server.url) as api:
        game = api.create().game
    for each in [poll(server, game, wait=0.05) for _ in range(60)]:
        answer(each)
    series = 'gofish_requests_total{route="/api/v1/games/<id>",status="200"}'
    assert [metric(server, series) for _ in range(10)] == [60] * 10
