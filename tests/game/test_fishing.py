import pytest

from gofish.game.legal import IllegalMove
from gofish.game.moves import Ask, Fish
from tests.support.positions import after, hands, position, ranks


def test_a_miss_draws_the_top_card_and_passes_left():
    state, saw = after(position("7 | 2 | 3", pool="4 9"), Ask(2, "7"), Fish())
    assert saw[1:] == ["0 draws 4", "turn 1"]
    assert hands(state) == "7 4 | 2 | 3"


def test_drawing_the_rank_asked_for_goes_again():
    state, saw = after(position("7 | 2", pool="7 9"), Ask(1, "7"), Fish())
    assert saw[1:] == ["0 draws 7, lucky"]
    assert (state.seat, state.phase) == (0, "ask")


def test_without_lucky_draws_the_turn_closes_anyway():
    _, saw = after(position("7 | 2", pool="7 9", lucky_draw=False), Ask(1, "7"), Fish())
    assert saw[1:] == ["0 draws 7", "turn 1"]


def test_another_rank_closes_the_turn_even_when_it_completes_a_book():
    _, saw = after(position("7 K K K | 2", pool="K 9"), Ask(1, "7"), Fish())
    assert saw[1:] == ["0 draws K", "0 lays K", "turn 1"]


def test_in_the_pond_any_card_may_be_taken():
    state, saw = after(position("7 | 2", pool="4 9 J", game="pond"), Ask(1, "7"), Fish(1))
    assert saw[1] == "0 draws 9"
    assert ranks(state.pool) == "4 J"


@pytest.mark.parametrize(("game", "place"), [("classic", 1), ("pond", 3), ("pond", -1)])
def test_a_position_that_cannot_be_taken_is_refused(game, place):
    with pytest.raises(IllegalMove) as refusal:
        after(position("7 | 2", pool="4 9 J", game=game, phase="fish"), Fish(place))
    assert refusal.value.code == "invalid_position"


def test_with_nobody_left_to_ask_the_player_fishes_and_cannot_be_lucky():
    state, _ = after(position("7 | 7", pool="7 9 J", hand_size=1), Ask(1, "7"))
    assert (state.seat, state.phase) == (0, "fish")
    assert after(state, Fish())[1] == ["0 draws 7", "turn 1", "1 refills 9"]
