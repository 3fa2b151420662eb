import re
from collections import Counter
from copy import deepcopy
from random import Random
from typing import get_args, get_type_hints

import pytest

from gofish.computers.coach import words
from gofish.computers.coach.hints import hint
from gofish.computers.coach.why import Why, WhyCode
from gofish.computers.levels.levels import LEVELS, dice
from gofish.game.cards import RANK_INDEX
from gofish.game.moves import Ask, EndTurn, Fish, Lay
from gofish.game.view import view
from tests.computers.coach.facts import check
from tests.computers.levels.games import NAMES, asks, held, on_turn, sample, with_history
from tests.support.positions import families, legal_moves, position, swap_hidden, wish

CODES = get_args(WhyCode)
HINT_CODES = set(CODES[: CODES.index("took_shown")])
POOL = "5 6 8 9 10 J Q A " * 2


def test_a_hint_is_the_experts_move_with_odds_for_every_ask_and_changes_nothing():
    for step in sample()[::7]:
        heard = deepcopy(step.heard)
        given = hint(step.view, heard, NAMES, "expert")
        assert heard == step.heard
        assert given.move == LEVELS["expert"](step.view, heard, dice("any", 1))
        asks = {(m.target, m.rank, m.suit) for m in legal_moves(step.view) if isinstance(m, Ask)}
        assert Counter((odds.target, odds.rank, odds.suit) for odds in given.odds) == Counter(asks)


@pytest.mark.parametrize("style", ["expert", "plain"])
def test_hidden_cards_never_change_a_hint_or_its_odds(style):
    stir = Random(2)
    for step in sample()[::23]:
        swapped = view(swap_hidden(step.state, step.state.seat, stir), step.state.seat)
        assert hint(swapped, step.heard, NAMES, style) == hint(step.view, step.heard, NAMES, style)


def test_a_reason_names_the_player_and_the_rank_in_words():
    mine, heard = on_turn(position("7 K | 2 | 7 4", pool="5 6 8", seat=2), Ask(1, "7"), Fish())
    said = hint(mine, heard, NAMES).reason
    assert said == "Mina asked for sevens and still has at least one."


@pytest.mark.parametrize(
    ("count", "rank", "text"),
    [(1, "8", "an eight"), (1, "A", "an ace"), (2, "6", "two sixes"), (4, "joker", "four jokers")],
)
def test_cards_are_named_as_a_child_would(count, rank, text):
    assert words.PLAYING_CARDS.some(count, rank) == text


def test_every_fact_in_a_hint_is_true_and_every_kind_comes_up():
    codes = set()
    for step, earlier in with_history(sample()):
        for style in ("expert", "plain") if len(earlier) % 2 else ("expert",):
            given = hint(step.view, step.heard, NAMES, style, earlier)
            check(given.why, step, earlier)
            codes.add(given.why.code)
            if isinstance(move := given.move, Ask):
                asked = move.target, move.rank, move.suit
                assert (given.why.seat, given.why.rank, given.why.suit) == asked
                assert NAMES[move.target] in given.reason
                [odds] = [o for o in given.odds if (o.target, o.rank, o.suit) == asked]
                assert given.probability == [*odds.by_count, *[0] * 7][(move.count or 1) - 1]
                assert len(odds.by_count) >= held(step.state, *asked)
            else:
                assert given.probability is None
    assert codes == HINT_CODES


def test_a_plain_hint_takes_all_that_is_known_and_never_misses_on_purpose():
    for step in asks()[::3]:
        given = hint(step.view, step.heard, NAMES, "plain")
        if isinstance(move := given.move, Ask):
            assert move in legal_moves(step.view)
            best = max(odds.probability for odds in given.odds)
            assert given.probability == 1 if best == 1 else given.probability >= best / 2 - 0.001
            if move.count:
                assert move.count >= step.heard.hands[move.target].at_least[RANK_INDEX[move.rank]]


def test_with_nothing_known_a_plain_hint_asks_for_the_rank_held_most():
    given = hint(*on_turn(position("7 K K | 2 3 4 | 7 4 4", POOL)), NAMES, "plain")
    assert (given.move.rank, given.why.code, given.why.held) == ("K", "most_held", 2)


def test_a_plain_hint_in_backstab_asks_for_every_shown_card():
    start = position("7 K | 7 2 | 7 7 3 | 4", POOL, "backstab", seat=1)
    moves = Ask(2, "7", 2), EndTurn(), Ask(0, "3", 1), Fish(), EndTurn()
    given = hint(*on_turn(start, *moves), NAMES, "plain")
    assert (given.move, given.probability, given.why.makes_book) == (Ask(1, "7", 3), 1, True)


def test_in_families_a_hint_names_the_card_that_was_seen():
    start = families("2♣ 3♣ | 2♥ 4♣ | 2♦ 5♣", pool="4♦ 6♣ 6♦", seat=2)
    given = hint(*on_turn(start, wish(1, "2♥"), wish(1, "5♦"), Fish()), NAMES)
    assert (given.move, given.reason) == (wish(2, "2♥"), "You saw Mina get the two of hearts.")


def test_five_fours_are_called_five():
    given = hint(*on_turn(position("4 4 4 4 4 | 2 | 3 | 5", POOL, "backstab")), NAMES)
    assert (given.why.code, given.why.held, given.why.count) == ("lay", 5, 4)
    assert given.reason == "You have five fours: lay four of them down for a point."


def test_every_code_is_documented():
    about = get_args(get_type_hints(Why, include_extras=True)["code"])[1].description
    assert re.findall(r"^\| `(\w+)`", about.replace("| `code`", ""), re.M) == list(CODES)


def test_a_plain_hint_to_lay_a_book_has_no_odds():
    mine, heard = on_turn(position("7 7 7 7 K | 2 | 3 | 4", POOL, "backstab"))
    advice = hint(mine, heard, NAMES, "plain")
    assert (advice.move, advice.odds, advice.probability) == (Lay("7"), (), None)
