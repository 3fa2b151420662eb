"""Several seats on one device."""

import pytest

from gofish.tables.clock import PAUSE_SECONDS
from tests.support.client import SHORT_GAME, code, column, kinds, ok, on_turn, play_out


def tokens(*seats):
    return [seat.token for seat in seats]


def test_the_seats_leave_and_come_back_with_no_move_made_for_them(api):
    seats = api.friends(3, ["normal"])
    mover = on_turn(seats)
    before, others = mover.game, tokens(*seats)  # its own among them does no harm
    assert kinds(mover.do("leave", others=others)) == ["leave"] * 3
    assert kinds(mover.do("leave", others=others)) == []
    last = seats[seats.index(mover) - 1]
    assert kinds(last.do("resume", others=others)) == ["resume"] * 3
    assert kinds(last.do("resume", others=others)) == []
    assert all(mover.look()[key] == before[key] for key in ("hand", "players", "legal"))


def test_other_tokens_open_only_their_own_seats_and_show_no_hand(api):
    ada, ben, cy = api.friends(3)
    game = ada.do("leave", others=[ben.token, "wrong", api.create().token])
    assert column(game, "away") == [True, True, False]
    game = ada.do("resume", others=[ben.token])
    assert (game["you"], game["hand"]) == (0, ada.look()["hand"])
    assert code(cy.post("leave", others=["x"] * 11)) == "invalid_request"


def test_before_the_deal_they_give_up_their_seats_together(api):
    ada = api.create(opponents=["human"] * 3)
    ben, _ = api.join(ada.id), api.join(ada.id)
    game = ada.do("leave", others=[ben.token])
    assert column(game, "kind") == ["open", "open", "human", "open"]
    assert (game["you"], game["host"]) == (None, 2)


def test_they_come_to_the_rematch_together(api):
    ada, ben, cy, di = api.friends(4, rules=SHORT_GAME | {"hand_size": 3, "ends_when": "first_out"})
    play_out(ada, ben, cy, di)
    assert column(ben.do("rematch", others=[ada.token]), "away") == [False, False, True, True]
    assert kinds(cy.do("rematch", others=[di.token]))[:3] == ["resume", "resume", "start"]


def test_one_seat_can_be_given_up_for_good(api):
    ada, ben = api.friends(latecomers=True)
    game = ada.do("leave", give_up=True)
    assert (game["you"], game["hand"], game["host"]) == (None, None, 1)
    assert (game["players"][0]["kind"], game["players"][0]["can_take_over"]) == ("computer", False)
    assert code(ada.post("leave", give_up=True)) == code(ada.post("resume")) == "invalid_token"
    assert play_out(ben)["status"] == "finished"


@pytest.fixture
def tablet(api):
    """Two seats on one device, of which the second must move, and someone elsewhere."""

    def make(**setup):
        seats = api.friends(3, **setup)
        mover = on_turn(seats)
        holder, remote = [seat for seat in seats if seat is not mover]
        return holder, mover, remote

    return make


def test_a_persons_time_begins_when_the_device_reaches_them(tablet, clock):
    holder, mover, remote = tablet(turn_seconds=10)
    pause = {"others": [mover.token], "version": mover.game["version"]}
    holder.do("clock", **pause)
    clock.now += 60
    assert holder.do("clock", **pause, paused=False)["turn"]["seconds_left"] == 10
    clock.now += 9
    for paused in True, False:  # neither gains time again
        assert holder.do("clock", **pause, paused=paused)["turn"]["seconds_left"] == 1
    mover.move()
    assert code(holder.post("clock", **pause)) == "stale_version"
    assert "timeout" not in kinds(remote.look())


def test_a_pause_ends_by_itself(tablet, clock):
    holder, mover, remote = tablet(turn_seconds=10)
    holder.do("clock", others=[mover.token])
    clock.now += PAUSE_SECONDS + 9
    assert "timeout" not in kinds(holder.do("clock", others=[mover.token]))
    clock.now += 1
    assert "timeout" in kinds(remote.look())


def test_a_pause_also_puts_off_a_stand_in(tablet, clock):
    holder, mover, remote = tablet()
    holder.do("clock", others=[mover.token])
    clock.now += 60
    assert code(remote.post("stand-in", seat=mover.game["you"])) == "too_early"
    holder.do("clock", others=[mover.token], paused=False)
    clock.now += 30
    ok(remote.post("stand-in", seat=mover.game["you"]))


def test_only_the_device_that_must_move_can_pause(tablet):
    holder, mover, remote = tablet(turn_seconds=10)
    assert code(mover.post("clock", others=[])) == "invalid_request"
    assert code(mover.post("clock", others=[mover.token, "wrong"])) == "invalid_token"
    assert code(remote.post("clock", others=[holder.token])) == "not_your_turn"
    assert remote.look()["turn"]["seconds_left"] == 10
