from tests.support.client import code, column, kinds, on_turn, play_out


def test_a_game_with_people_waits_and_is_dealt_when_the_last_one_sits(api):
    host = api.create(opponents=["human", "easy", "human"])
    assert [host.game[key] for key in ("status", "hand", "turn", "events")] == [
        "waiting",
        [],
        None,
        [],
    ]
    assert code(host.post("fish")) == code(host.get("hint")) == "not_started"
    ben = api.join(host.id, name="Ben", avatar="otter")
    assert (ben.game["you"], kinds(ben.game), ben.game["status"]) == (1, ["join"], "waiting")
    last = api.join(host.id)
    assert kinds(last.game)[:2] == ["join", "start"]
    assert column(last.game, "name") == ["Player 1", "Ben", "Finn", "Player 4"]
    assert column(last.game, "avatar") == [None, "otter", None, None]
    assert code(api.post(f"/api/v1/games/{host.id}/join")) == "already_started"


def test_anyone_present_may_start_and_open_seats_become_normal_computers(api):
    host = api.create(opponents=["human"] * 3)
    game = api.join(host.id).do("start")
    assert column(game, "level") == [None, None, "normal", "normal"]
    assert game["status"] == "playing"
    assert code(host.post("start")) == "already_started"


def test_leaving_before_the_deal_opens_the_seat_and_ends_the_token(api):
    host = api.create(name="Ada", avatar="otter", opponents=["human"] * 2)
    game = host.do("leave")
    assert (game["you"], game["hand"], kinds(game)) == (None, None, ["leave"])
    assert [game["players"][0][key] for key in ("kind", "name", "avatar")] == [
        "open",
        "Player 1",
        None,
    ]
    assert api.join(host.id).game["you"] == 0
    refused = [host.get(), *(host.post(route) for route in ("start", "leave", "resume", "fish"))]
    assert set(map(code, refused)) == {"invalid_token"}


def test_a_computer_plays_for_someone_who_left_until_they_resume(api):
    seats = api.friends()
    me = on_turn(seats)
    game = me.do("leave")
    assert kinds(game)[:2] == ["leave", "ask"]
    assert game["players"][game["you"]]["away"]
    assert code(me.post("fish")) == "away"
    assert me.do("leave")["events"] == []
    assert kinds(me.do("resume")) == ["resume"]
    assert me.do("resume")["events"] == []
    assert play_out(*seats)["status"] == "finished"


def test_with_nobody_present_the_game_rests(api, clock):
    seats = api.friends(turn_seconds=5)
    me = on_turn(seats)
    other = seats[me.game["you"] - 1]
    other.do("leave")
    game = me.do("leave")
    assert kinds(game) == ["leave"]
    assert game["legal"]["ask"] is None
    clock.now += 3600
    assert api.watch(me.id, after=game["version"])["events"] == []
    assert kinds(other.do("resume"))[:2] == ["resume", "ask"]


def test_the_creator_may_take_any_seat_and_gets_that_seats_cards(api):
    seats = api.friends(3, seed="shared")
    mine = api.create(seed="shared", opponents=["human", "easy"], seat=2, name="Cy")
    assert (mine.game["you"], column(mine.game, "level")) == (2, [None, "easy", None])
    api.join(mine.id)
    dealt = [
        [event["cards"] for event in each.look()["events"] if event["type"] == "deal"]
        for each in (mine, seats[2])
    ]
    assert dealt[0] == dealt[1]
    assert list(api.post("/api/v1/games", json={"seat": 2}).json()["errors"]) == ["seat"]


def test_one_device_can_hold_any_of_the_seats_in_any_order(api):
    me = api.create(opponents=["human", "easy", "human", "human"], seat=1, rules={"rank_count": 6})
    here = [api.join(me.id, seat=seat, token=str(seat) * 32) for seat in (4, 3)]
    for seat in (1, 2, 3, 9):
        assert code(api.post(f"/api/v1/games/{me.id}/join", json={"seat": seat})) == "table_full"
    seats = [api.join(me.id), me, *here]
    assert [seat.game["you"] for seat in seats] == [0, 1, 4, 3]
    play_out(*seats)
    assert [seat.do("rematch")["status"] for seat in seats] == [*["waiting"] * 3, "playing"]


def test_a_computer_never_takes_the_name_of_someone_at_the_table(api):
    host = api.create(name="otto", opponents=["easy", "human", "human"])
    api.join(host.id, name="Shelly")
    assert len({name.lower() for name in column(host.do("start"), "name")}) == 4
