"""Requests that arrive at once, through several real workers."""

from collections import Counter
from contextlib import ExitStack, closing
from functools import partial

import httpx
import pytest

from gofish.service.tables import Tables
from gofish.settings import Limits
from gofish.store import open_store
from gofish.web.app import create_app
from tests.support.client import Api, code, kinds, ok, on_turn, play_out, some_move
from tests.support.servers import Server
from tests.support.together import together

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def api(request, tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('races') / 'games.db'}"
    if request.param == "postgres":
        database = request.getfixturevalue("postgres").new_database()
    with Server(database, "--workers", "3") as server, Api(server.url) as client:
        yield client


def test_of_moves_at_one_version_exactly_one_is_played(api):
    for ranks in (["Q"] * 20, ["Q", "7"], ["Q", "7"] * 10):
        me = api.create(seed="example")
        version = me.game["version"]
        ask = partial(me.post, "ask", target=1, version=version)
        answers = together([partial(ask, rank=rank) for rank in ranks])
        [played] = me.look(after=version)["events"]
        for rank, answer in zip(ranks, answers, strict=True):
            if rank == played["rank"]:
                assert ok(answer) == me.game
            else:
                assert code(answer) == "stale_version"


def test_twenty_people_join_three_open_seats(api):
    host = api.create(opponents=["human"] * 3)
    join = partial(api.post, f"/api/v1/games/{host.id}/join")
    answers = together([partial(join, json={"name": f"Guest {n}"}) for n in range(20)])
    assert Counter(map(code, answers)) == {None: 3, "already_started": 17}
    seats = {}
    for number, answer in enumerate(answers):
        if answer.is_success:
            host.token = answer.json()["token"]
            seats[host.look()["you"]] = f"Guest {number}"
    assert seats == {player["seat"]: player["name"] for player in host.game["players"][1:]}


def test_the_same_join_sent_twenty_times_takes_one_seat(api):
    host = api.create(opponents=["human"] * 3)
    seats = together([partial(api.join, host.id, token="0123456789abcdef" * 2)] * 20)
    assert {seat.game["you"] for seat in seats} == {1}
    assert kinds(host.look()) == ["join"]


def test_two_people_call_rematch_at_once(api):
    for _ in range(5):
        seats = api.friends(rules={"hand_size": 3, "book_size": 2, "ends_when": "first_out"})
        last = play_out(*seats)
        first, second = together([partial(seat.do, "rematch") for seat in seats])
        after = api.watch(last["id"])
        assert first["id"] == second["id"] == after["rematch_id"]
        assert kinds(after).count("rematch") == 1
        assert api.watch(first["id"])["status"] == "playing"


def test_creating_at_once_does_not_get_past_the_limit(start_server, database):
    with Api(start_server("--workers", "1", "--create-limit", "3", database=database).url) as api:
        create = partial(api.post, "/api/v1/games", json={"opponents": ["expert"] * 3})
        assert Counter(map(code, together([create] * 12))) == {None: 3, "rate_limited": 9}


def test_the_same_create_sent_twenty_times_makes_one_game(api):
    seats = together([partial(api.create, token="0123456789abcdef" * 2)] * 20)
    assert all(seat.game == seats[0].game for seat in seats)


def test_ten_latecomers_take_over_two_seats(api):
    host = api.create(opponents=["human"] * 2, latecomers=True)
    host.do("start")
    join = partial(api.post, f"/api/v1/games/{host.id}/join", json={"take_over": True})
    answers = together([join] * 10)
    assert Counter(map(code, answers)) == {None: 2, "table_full": 8}
    assert {each.json()["game"]["you"] for each in answers if each.is_success} == {1, 2}


def test_a_removal_repeated_among_joins_removes_one_person(api):
    host = api.create(opponents=["human"] * 2)
    version = api.join(host.id, seat=1, name="Sam").game["version"]
    remove = partial(host.post, "remove", seat=1, version=version)
    join = partial(api.post, f"/api/v1/games/{host.id}/join", json={"seat": 1})
    assert all(answer.is_success for answer in together([remove, join] * 8)[::2])
    assert [e["name"] for e in host.look()["events"] if e["type"] == "leave"] == ["Sam"]


def test_a_guest_who_races_a_start_that_drops_seats_is_dealt_in_or_told(api):
    for _ in range(5):
        host = api.create(opponents=["human"] * 5)
        join = partial(api.post, f"/api/v1/games/{host.id}/join")
        *joins, _ = together([join, join, join, partial(host.do, "start", drop_open=True)])
        assert set(map(code, joins)) <= {None, "already_started"}
        assert len(host.look()["players"]) == max(1 + sum(each.is_success for each in joins), 2)


def test_a_move_sent_by_both_its_routes_at_once_is_played_once_and_wakes_a_watcher(api):
    me = api.create(seed="example")
    move = {"target": 1, "rank": "Q", "version": me.game["version"]}
    watch = partial(api.post, "/api/v1/watch", json={"games": {me.id: move["version"]}, "wait": 30})
    calls = [
        watch,
        partial(me.post, "ask", **move),
        partial(me.post, "moves", action="ask", **move),
    ]
    answers = list(map(ok, together(calls * 5)))
    assert kinds(me.look(after=move["version"])) == ["ask"]
    assert all(answer["changed"] == {me.id: me.game["version"]} for answer in answers[::3])


def test_of_stand_ins_and_the_slow_players_own_move_only_one_counts(database, clock):
    with ExitStack() as stack:  # three workers in this process, so that they can share a clock
        stores = [stack.enter_context(closing(open_store(database))) for _ in range(3)]
        apps = [create_app(Tables(store, clock), Limits()) for store in stores]
        apis = [Api(transport=httpx.WSGITransport(app)) for app in apps]
        for _ in range(5):
            seats = [seat.via(api) for seat, api in zip(apis[0].friends(3), apis, strict=True)]
            slow = on_turn(seats)
            version, (route, body) = slow.game["version"], some_move(slow.game)
            clock.now += 30
            others = [
                partial(seat.post, "stand-in", seat=slow.game["you"], version=version)
                for seat in seats
                if seat is not slow
            ]
            move, *calls = together([partial(slow.post, route, **body, version=version), *others])
            assert kinds(slow.look(after=version)).count("timeout") == (not move.is_success)
            assert set(map(code, calls)) == {"stale_version" if move.is_success else None}
