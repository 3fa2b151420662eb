from gofish.game.legal import legal
from gofish.game.moves import Ask, EndTurn, Fish, Lay
from tests.support.positions import after, hands, position


def test_a_book_is_laid_the_moment_it_is_complete():
    state, saw = after(position("7 7 7 K | 7 2", pool="4"), Ask(1, "7"))
    assert saw == ["0 asks 1 for 7, gets 1", "0 lays 7"]
    assert (hands(state), state.books) == ("K | 2", (("7",), ()))


def test_with_pairs_a_third_card_stays_and_a_fourth_makes_another_book():
    assert hands(after(position("7 | 7 7 2", pool="4", book_size=2), Ask(1, "7"))[0]) == "7 | 2"
    state, _ = after(position("7 K | 7 7 7 2", pool="4", book_size=2), Ask(1, "7"))
    assert state.books[0] == ("7", "7")


def test_an_emptied_hand_refills_before_going_again():
    _, saw = after(position("7 7 7 | 7 2", pool="3 4 5 6", hand_size=3), Ask(1, "7"))
    assert saw[1:] == ["0 lays 7", "0 refills 3 4 5"]


def test_the_pond_refills_one_card_and_only_when_the_turn_comes():
    before = position("7 K | 7 | 2", pool="3 4 5", game="pond")
    _, saw = after(before, Ask(1, "7"), Ask(2, "K"), Fish())
    assert saw[2:] == ["0 draws 3", "turn 1", "1 refills 4"]


def test_a_refill_takes_what_is_left():
    assert after(position("7 7 7 | 7 2", pool="2 2"), Ask(1, "7"))[1][-1] == "0 refills 2 2"


def test_a_refill_that_is_itself_a_book_refills_again():
    before = position("7 7 7 | 7 2", pool="9 9 9 9 2 3", hand_size=4)
    assert after(before, Ask(1, "7"))[1][2:] == ["0 refills 9 9 9 9", "0 lays 9", "0 refills 2 3"]


def test_a_refill_that_leaves_no_cards_and_no_pool_moves_the_turn_on():
    before = position("7 7 7 | 7 2 2 | 2 2", pool="9 9 9 9")
    assert after(before, Ask(1, "7"))[1][2:] == ["0 refills 9 9 9 9", "0 lays 9", "turn 1"]


def test_a_seat_whose_refill_empties_the_pool_into_a_book_has_had_its_turn():
    before = position("K 3 | | 2 2 3", pool="4 9 9 9 9")
    _, saw = after(before, Ask(2, "K"), Fish())
    assert saw[2:] == ["turn 1", "1 refills 9 9 9 9", "1 lays 9", "turn 2"]


def test_a_seat_with_no_cards_and_no_pool_is_skipped():
    assert after(position("7 7 | | 2 2 | 7 7 2 2"), Ask(2, "7"))[1][1:] == ["turn 2"]


def test_in_backstab_a_book_may_be_kept_and_then_lost():
    before = position("7 7 7 | 7 2 | 7 3", pool="4", game="backstab")
    state, saw = after(before, Ask(1, "7", 1), EndTurn())
    assert saw[1:] == ["0 is done", "turn 1"]
    state, _ = after(state, Ask(2, "2", 1), Fish(), EndTurn(), Ask(0, "7", 4))
    assert hands(state) == "| 2 4 | 7 3 7 7 7 7"


def test_in_backstab_books_are_laid_one_a_move_before_or_after_asking():
    state, saw = after(position("7 7 7 7 7 7 7 7 K | 2", pool="4 5", game="backstab"), Lay("7"))
    assert (saw, state.phase) == (["0 lays 7"], "ask")
    state, saw = after(state, Ask(1, "K", 1), Fish(), Lay("7"))
    assert (saw[-1], state.phase) == ("0 lays 7", "lay")


def test_the_lay_phase_comes_with_or_without_a_book():
    state, _ = after(position("7 | 7 2", pool="4", game="backstab"), Ask(1, "7", 1))
    assert (legal(state, 0).lay, legal(state, 0).end_turn) == ((), True)


def test_in_backstab_an_emptied_hand_refills_at_once_in_or_out_of_turn():
    before = position("7 7 7 | 7", pool="2 3 4 5 6", game="backstab", hand_size=2)
    _, saw = after(before, Ask(1, "7", 1), Lay("7"))
    assert saw[1:] == ["1 refills 2 3", "0 lays 7", "0 refills 4 5"]


def test_laying_the_last_cards_with_no_pool_closes_the_turn():
    before = position("7 7 7 7 | 2 2 | 2 2", game="backstab")
    assert after(before, Lay("7"))[1] == ["0 lays 7", "turn 1"]
    before = position("7 7 7 | 2 2 | 7 2 2", game="backstab")
    assert after(before, Ask(2, "7", 1), Lay("7"))[1][1:] == ["0 lays 7", "turn 2"]


def test_a_turn_passed_to_an_emptied_seat_moves_left_from_it():
    before = position("7 7 7 | 2 2 | 7 | 2 2", game="backstab")
    assert after(before, Ask(2, "7", 1), EndTurn())[1][-1] == "turn 3"
