from tests.support.client import code, kinds, on_turn


def seconds_left(seat):
    return seat.look()["turn"]["seconds_left"]


def test_each_move_gets_the_whole_time(api, clock):
    seats = api.friends(turn_seconds=60)
    assert on_turn(seats).game["turn"]["deadline"] == "2027-01-15T08:01:00Z"
    clock.now += 45
    assert seconds_left(seats[0]) == 15
    assert on_turn(seats).move()["turn"]["seconds_left"] == 60


def test_a_missed_clock_is_applied_once_and_the_next_runs_from_then(api, clock):
    late = on_turn(api.friends(3, turn_seconds=60))
    clock.now += 1000
    game = api.watch(late.id, after=late.game["version"])
    assert kinds(game)[:2] == ["timeout", "ask"]
    assert game["players"][late.game["you"]]["away"]
    assert game["turn"]["seconds_left"] == 60
    assert kinds(api.watch(late.id)).count("timeout") == 1


def test_the_timeout_stands_although_the_request_that_found_it_is_refused(api, clock, tables):
    late = on_turn(api.friends(turn_seconds=60))
    clock.now += 60
    assert code(late.post("fish")) == "away"
    clock.now -= 60  # so that looking cannot be what applies it
    assert "timeout" in kinds(late.look())


def test_coming_back_late_answers_with_the_timeout_too(api, clock):
    late = on_turn(api.friends(turn_seconds=60))
    clock.now += 60
    happened = kinds(late.do("resume"))
    assert (happened[0], happened[-1]) == ("timeout", "resume")


def test_no_clock_runs_for_one_person_and_it_starts_afresh_with_a_second(api, clock):
    assert api.create(turn_seconds=5).game["turn"]["deadline"] is None
    seats = api.friends(turn_seconds=60)
    other = seats[on_turn(seats).game["you"] - 1]
    assert other.do("leave")["turn"]["deadline"] is None
    clock.now += 1000
    assert other.do("resume")["turn"]["seconds_left"] == 60


def test_others_coming_and_going_do_not_wind_the_clock(api, clock):
    seats = api.friends(3, turn_seconds=60)
    other = seats[on_turn(seats).game["you"] - 1]
    clock.now += 20
    other.do("leave")
    other.do("resume")
    assert seconds_left(other) == 40
