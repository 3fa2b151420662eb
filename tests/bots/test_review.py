from collections import Counter

from msgspec.structs import replace

from gofish.coach.review import review_ask
from gofish.game.cards import RANK_INDEX
from gofish.game.events import AskEvent
from gofish.game.moves import Ask, Fish, Lay
from tests.bots.games import NAMES, asks, game, held, on_turn
from tests.support.positions import position

POOL = "5 6 8 9 10 J Q A " * 2


def review(ask, start, *moves):
    mine, heard = on_turn(start, *moves)
    return review_ask(mine, heard, AskEvent(mine.turn, *ask, 0, None, seq=9), NAMES)


def after_mina_asked_for_sevens(ask):
    start = position("7 7 7 K | 2 3 | 7 4", pool=POOL, seat=2)
    return review(ask, start, Ask(1, "7"), Fish())


def test_taking_what_a_seat_asked_for_is_praised():
    reviewed = after_mina_asked_for_sevens((2, "7", None))
    assert (reviewed.verdict, reviewed.probability) == ("good_read", 1)
    assert reviewed.note == "Well remembered! Mina had asked for sevens."


def test_guessing_instead_is_pointed_out_kindly():
    reviewed = after_mina_asked_for_sevens((1, "K", None))
    assert (reviewed.verdict, reviewed.best, reviewed.best_probability) == (
        "missed",
        Ask(2, "7"),
        1,
    )
    assert "next time: Mina had asked for sevens" in reviewed.note


def test_a_guess_with_nothing_to_go_on_is_fine():
    assert review((1, "K", None), position("7 7 K | 2 3 | 7 4", pool=POOL)).verdict == "fine"


def test_the_best_move_may_be_to_lay_a_book():
    reviewed = review((1, "K", 1), position("7 7 7 7 K | 2 | 3 | 4", POOL, "backstab"))
    assert (reviewed.verdict, reviewed.best, reviewed.best_probability) == ("fine", Lay("7"), None)


def test_the_outcome_never_changes_the_judgement():
    for step in asks()[::9]:
        hit, miss = (
            review_ask(step.view, step.heard, replace(step.events[0], given=given), NAMES)
            for given in (1, 0)
        )
        assert replace(hit, given=0) == miss


def test_every_note_that_states_a_fact_is_true():
    stated = Counter()
    for step in asks():
        ask = step.events[0]
        reviewed = review_ask(step.view, step.heard, ask, NAMES)
        best, opening = reviewed.best, reviewed.note.split()[1]
        stated[opening] += 1
        if opening in ("remembered!", "counted!"):
            assert ask.given
        if "could not have" in reviewed.note:
            assert not ask.given
        if "next time" in reviewed.note:
            assert step.heard.hands[best.target].at_least[RANK_INDEX[best.rank]]
            assert held(step.state, best.target, best.rank) >= (best.count or 1)
        if reviewed.verdict == "missed":
            assert reviewed.best_probability > reviewed.probability
    assert {"remembered!", "counted!", "is", "to"} <= set(stated)


def test_the_expert_never_misses_anything():
    for step in game("pond", ["expert"] * 4, seed=1):
        if isinstance(step.move, Ask):
            assert review_ask(step.view, step.heard, step.events[0], NAMES).verdict != "missed"
