"""Requests that arrive at once, through several real workers."""

from collections import Counter
from functools import partial

import pytest

from tests.support.client import Api, code, kinds, ok, play_out
from tests.support.together import together


@pytest.fixture
def api(start_server, database):
    with Api(start_server("--workers", "3", database=database).url) as client:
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
