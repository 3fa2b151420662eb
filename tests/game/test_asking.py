import pytest

from gofish.game.legal import IllegalMove
from gofish.game.moves import Ask, EndTurn, Fish, Lay
from gofish.game.play import play
from tests.support.positions import after, hands, position


def test_a_hit_takes_all_of_the_rank_and_goes_again():
    state, saw = after(position("7 K | 7 2 7", pool="4"), Ask(1, "7"))
    assert saw == ["0 asks 1 for 7, gets 2"]
    assert hands(state) == "7 K 7 7 | 2"
    assert (state.seat, state.phase) == (0, "ask")


def test_handing_over_one_gives_the_card_received_last():
    before = position("7 K | 7 2 7", pool="4", hand_over="one")
    state, _ = after(before, Ask(1, "7"))
    assert hands(state) == "7 K 7 | 7 2"
    assert state.hands[0][-1] is before.hands[1][-1]


def test_an_exact_ask_moves_exactly_that_many_and_closes_the_turn():
    state, saw = after(position("7 | 7 7 2 7", pool="4", game="backstab"), Ask(1, "7", 2))
    assert saw == ["0 asks 1 for 7, gets 2"]
    assert hands(state) == "7 7 7 | 7 2"
    assert state.phase == "lay"


def test_an_exact_ask_for_too_many_moves_nothing():
    state, saw = after(position("7 | 7 7 2", pool="4", game="backstab"), Ask(1, "7", 3))
    assert saw == ["0 asks 1 for 7, gets 0"]
    assert hands(state) == "7 | 7 7 2"
    assert state.phase == "fish"


def test_jokers_are_a_rank_and_not_wild():
    before = position("7 joker | joker 2", pool="4", game="backstab")
    assert after(before, Ask(1, "7", 1))[1] == ["0 asks 1 for 7, gets 0"]
    assert after(before, Ask(1, "joker", 1))[1] == ["0 asks 1 for joker, gets 1"]


def test_a_miss_with_an_empty_pool_closes_the_turn():
    _, saw = after(position("7 7 | 2 2 | 7 7 2 2"), Ask(1, "7"))
    assert saw == ["0 asks 1 for 7, gets 0", "turn 1"]


def test_the_turn_can_pass_to_the_seat_last_asked():
    before = position("7 K | 7 2 | 3 | 5", pool="4 9", turn_passes_to="asked")
    assert after(before, Ask(1, "7"), Ask(3, "K"), Fish())[1][-1] == "turn 3"


@pytest.mark.parametrize(
    ("seat", "move", "code"),
    [
        (1, Ask(0, "2"), "not_your_turn"),
        (0, Fish(), "wrong_phase"),
        (0, EndTurn(), "wrong_phase"),
        (0, Ask(1, "2"), "rank_not_held"),
        (0, Ask(0, "2", 3), "rank_not_held"),
        (0, Ask(0, "7"), "invalid_target"),
        (0, Ask(2, "7"), "invalid_target"),
        (0, Ask(3, "7"), "invalid_target"),
        (0, Ask(1, "7", 1), "invalid_count"),
        (0, Lay("7"), "no_book"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(seat, move, code):
    state = position("7 K | 7 2 | ", pool="4")
    with pytest.raises(IllegalMove) as refusal:
        play(state, seat, move)
    assert refusal.value.code == code
