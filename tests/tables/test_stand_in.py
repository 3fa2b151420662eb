import pytest

from tests.support.client import code, kinds, on_turn, play_out


@pytest.fixture
def party(api):
    """The seat that holds the move, and the two that wait for it."""
    seats = api.friends(3)
    slow = on_turn(seats)
    return slow, *(seat for seat in seats if seat is not slow)


def test_after_thirty_seconds_anyone_can_have_a_computer_stand_in(party, clock):
    slow, ben, cy = party
    seat = slow.game["you"]
    clock.now += 29
    cy.do("leave")  # which does not start the count again
    assert cy.do("resume")["turn"]["stand_in_seconds"] == 1
    assert code(ben.post("stand-in", seat=seat)) == "too_early"
    clock.now += 1
    game = ben.do("stand-in", seat=seat)
    assert kinds(game)[:2] == ["timeout", "ask"]
    assert (game["events"][0]["seat"], game["events"][0]["by"]) == (seat, ben.game["you"])
    assert game["players"][seat]["away"]
    assert game["turn"]["stand_in_seconds"] == 30
    slow.do("resume")
    assert play_out(*party)["status"] == "finished"


def test_each_move_starts_the_count_again(party, clock):
    clock.now += 29
    assert party[0].move()["turn"]["stand_in_seconds"] == 30


def test_it_is_only_for_the_seat_that_holds_the_move_and_by_another_who_is_present(party, clock):
    slow, ben, cy = party
    clock.now += 30
    assert code(ben.post("stand-in", seat=cy.game["you"])) == "invalid_target"
    assert code(slow.post("stand-in", seat=slow.game["you"])) == "invalid_target"
    cy.do("leave")
    assert code(cy.post("stand-in", seat=slow.game["you"])) == "away"


@pytest.mark.parametrize(
    "table", [{"people": 2, "computers": ["easy"]}, {"people": 3, "turn_seconds": 600}]
)
def test_a_game_of_two_people_waits_and_a_clock_needs_no_stand_in(api, clock, table):
    seats = api.friends(**table)
    slow = on_turn(seats)
    clock.now += 100
    other = seats[slow.game["you"] - 1]
    assert other.look()["turn"]["stand_in_seconds"] is None
    assert code(other.post("stand-in", seat=slow.game["you"])) == "no_stand_in"


def test_a_repeat_does_not_send_the_person_away_again(party, clock):
    slow, ben, cy = party
    request = {"seat": slow.game["you"], "version": slow.game["version"]}
    clock.now += 30
    ben.do("stand-in", **request)
    slow.do("resume")
    while (seat := on_turn(party)) is not slow:
        seat.move()
    clock.now += 30
    for caller in (ben, cy):
        assert kinds(caller.do("stand-in", **request)).count("timeout") == 1
    assert not slow.look()["players"][request["seat"]]["away"]


def test_someone_who_has_moved_meanwhile_is_left_alone(party, clock):
    slow, ben, _ = party
    request = {"seat": slow.game["you"], "version": slow.game["version"]}
    slow.move()
    clock.now += 30
    assert code(ben.post("stand-in", **request)) == "stale_version"
