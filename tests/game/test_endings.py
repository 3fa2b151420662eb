import pytest
from msgspec.structs import replace

from gofish.game.legal import IllegalMove
from gofish.game.moves import Ask, EndTurn, Fish, Lay
from tests.support.positions import after, position


def test_the_last_book_ends_the_game_and_ties_are_shared():
    state, saw = after(position("7 7 | 7 7 | ", books="2 | 3 4 | 5"), Ask(1, "7"))
    assert saw[1:] == ["0 lays 7", "all_books, won by 0 1"]
    with pytest.raises(IllegalMove) as refusal:
        after(state, Fish())
    assert refusal.value.code == "game_over"


def test_in_backstab_the_last_hand_is_laid_for_its_holder():
    _, saw = after(position("7 7 7 7 | 2 2 2 2 K K K K", game="backstab"), Lay("7"))
    assert saw == ["0 lays 7", "1 lays 2", "1 lays K", "all_books, won by 1"]


@pytest.mark.parametrize(
    ("hands", "pool", "moves", "winners"),
    [
        ("7 7 7 | 7 2", "3 4", [Ask(1, "7")], "0"),
        ("7 K | 7", "3 4", [Ask(1, "7")], "0 1"),
        ("7 | 2", "7", [Ask(1, "7"), Fish()], "0 1"),
    ],
    ids=["own hand", "another hand", "pool"],
)
def test_first_out_ends_before_any_refill(hands, pool, moves, winners):
    _, saw = after(position(hands, pool, ends_when="first_out"), *moves)
    assert saw[-1] == f"first_out, won by {winners}"
    assert not any("refills" in line for line in saw)


def test_passing_the_same_cards_around_is_a_stalemate_after_100_asks():
    state = position("7 7 K K K K | 7 7 2", pool="2", game="backstab")
    there_and_back = [Ask(1, "7", 1), EndTurn(), Ask(0, "7", 1), EndTurn()]
    state, saw = after(state, *there_and_back * 50)
    assert saw[-2:] == ["0 lays K", "stalemate, won by 0"]
    assert state.asks == 100


@pytest.mark.parametrize(
    ("hands", "moves"),
    [("7 | 2", [Ask(1, "7"), Fish()]), ("7 7 7 K | 7 2", [Ask(1, "7")])],
    ids=["a draw", "a book"],
)
def test_progress_puts_off_the_stalemate_but_not_past_2000_asks(hands, moves):
    before = replace(position(hands, pool="3 4"), idle_asks=99, asks=1998)
    assert after(before, *moves)[0].phase == "ask"
    assert after(replace(before, asks=1999), *moves)[1][-1].startswith("stalemate")
