import pytest

from tests.support.client import code, kinds, on_turn, some_move

MISS = {"target": 1, "rank": "Q", "auto_fish": True}
TOKEN = "3f2b8c1e-7a4d-4e69-9b05-c81d2f6a7e30"


def test_a_repeated_move_is_played_once_and_answered_in_full(api):
    me = api.create(seed="example")
    version = me.game["version"]
    assert me.do("ask", **MISS, version=version) == me.do("ask", **MISS, version=version)
    assert me.game["events"][0]["seq"] == version + 1


def test_a_late_repeat_gets_the_game_as_it_is_now(api):
    me = api.create(seed="example")
    version = me.game["version"]
    me.do("ask", **MISS, version=version)
    me.move()
    assert me.do("ask", **MISS, version=version) == me.look(after=version)


def test_another_move_on_an_old_version_is_stale_and_so_is_a_future_version(api):
    me = api.create(seed="example")
    version = me.game["version"]
    assert code(me.post("ask", **MISS, version=version + 1)) == "stale_version"
    now = me.do("ask", **MISS, version=version)["version"]
    assert code(me.post("ask", target=1, rank="7", version=version)) == "stale_version"
    assert code(me.post("fish", version=version)) == "stale_version"
    assert me.look()["version"] == now


def test_a_default_spelled_out_is_the_same_move(api):
    me = api.create(variant="backstab", seed="example")
    version, (route, body) = me.game["version"], some_move(me.game)
    assert me.do(route, **body, version=version) == me.do(route, **body, count=1, version=version)


def test_the_move_that_ended_the_game_can_be_repeated(api):
    me = api.create(seed="example")
    while me.game["status"] == "playing":
        version, (route, body) = me.game["version"], some_move(me.game)
        last = me.do(route, **body)
    assert me.do(route, **body, version=version) == last


def test_people_coming_and_going_do_not_make_a_move_stale(api):
    seats = api.friends(3)
    me = on_turn(seats)
    other = seats[me.game["you"] - 1]
    other.do("leave")
    other.do("resume")
    version, (route, body) = me.game["version"], some_move(me.game)
    for _ in range(2):
        assert kinds(me.do(route, **body, version=version))[:3] == ["leave", "resume", "ask"]
    assert kinds(me.game).count("ask") == 1


def test_the_same_move_from_another_seat_is_stale(api):
    seats = api.friends()
    me = on_turn(seats)
    version, (route, body) = me.game["version"], some_move(me.game)
    me.do(route, **body)
    assert code(seats[me.game["you"] - 1].post(route, **body, version=version)) == "stale_version"


def test_a_move_that_a_computer_made_for_the_seat_is_not_a_repeat(api):
    me = on_turn(api.friends())
    version = me.game["version"]
    made = me.do("leave")["events"][1]
    retry = me.post("ask", target=made["target"], rank=made["rank"], version=version)
    assert code(retry) == "stale_version"


@pytest.mark.parametrize(("open_seats", "status"), [(1, "playing"), (2, "waiting")])
def test_a_join_repeated_with_its_own_token_gets_the_same_seat(api, open_seats, status):
    host = api.create(opponents=["human"] * open_seats)
    first = api.join(host.id, name="Ben", token=TOKEN)
    again = api.join(host.id, name="Benjamin", token=TOKEN)
    assert (first.token, again.token) == (TOKEN, TOKEN)
    assert again.game == first.game | {"events": []}
    assert (again.look()["you"], again.game["status"]) == (1, status)


def test_another_token_is_another_person(api):
    host = api.create(opponents=["human"] * 2)
    assert [api.join(host.id, token=each).game["you"] for each in (TOKEN, TOKEN.upper())] == [1, 2]
    late = api.post(f"/api/v1/games/{host.id}/join", json={"token": TOKEN[::-1]})
    assert code(late) == "already_started"


def test_a_token_that_left_does_not_get_its_old_seat_by_joining(api):
    host = api.create(opponents=["human"] * 2)
    api.join(host.id, token=TOKEN).do("leave")
    api.join(host.id).do("start")
    again = api.post(f"/api/v1/games/{host.id}/join", json={"token": TOKEN})
    assert code(again) == "already_started"


@pytest.mark.parametrize("token", ["", "a" * 31, "a" * 65, TOKEN + "\n", "é" * 32, 10**40])
def test_a_token_that_is_short_or_unfit_for_a_header_is_refused(api, token):
    host = api.create(opponents=["human"])
    answer = api.post(f"/api/v1/games/{host.id}/join", json={"token": token})
    assert "32 to 64" in answer.json()["errors"]["token"][0]
    assert host.look()["version"] == 0


def test_a_create_repeated_with_its_own_token_gives_the_same_game(api):
    first, again = (api.create(token=TOKEN, seat=1) for _ in range(2))
    assert (again.token, again.game) == (TOKEN, first.game)
    first.move()
    assert api.create(token=TOKEN, seat=1).game == first.look()
    assert api.create(token=TOKEN.upper()).id != first.id


def test_a_token_whose_game_is_given_up_or_expired_creates_another(api, clock):
    first = api.create(token=TOKEN, opponents=["human"] * 2)
    first.do("leave")
    second = api.create(token=TOKEN)
    assert first.id != second.id == api.create(token=TOKEN).id
    clock.now += 2 * 24 * 60 * 60
    assert api.create(token=TOKEN).id not in (first.id, second.id)
