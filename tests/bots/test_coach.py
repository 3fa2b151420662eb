import re
from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from gofish.bots.levels import LEVELS, dice
from gofish.coach import words
from gofish.coach.hints import hint, reason
from gofish.game.cards import RANK_INDEX
from gofish.game.moves import Ask, Fish
from gofish.game.play import play
from gofish.game.view import view
from gofish.knowledge.odds import Chances
from tests.bots.games import NAMES, held, on_turn, sample
from tests.support.positions import legal_moves, position, swap_hidden

NUMBERS = {"a": 1, "an": 1} | {words.number(count): count for count in range(1, 9)}


def test_a_hint_is_the_experts_move_with_odds_for_every_ask_and_changes_nothing():
    for step in sample()[::7]:
        heard = deepcopy(step.heard)
        given = hint(step.view, heard, NAMES)
        assert heard == step.heard
        assert given.move == LEVELS["expert"](step.view, heard, dice("any", 1))
        asks = {(m.target, m.rank) for m in legal_moves(step.view) if isinstance(m, Ask)}
        assert sorted((odds.target, odds.rank) for odds in given.odds) == sorted(asks)


def test_hidden_cards_never_change_a_hint_or_its_odds():
    stir = Random(2)
    for step in sample()[::11]:
        swapped = view(swap_hidden(step.state, step.state.seat, stir), step.state.seat)
        assert hint(swapped, step.heard, NAMES) == hint(step.view, step.heard, NAMES)


def test_a_reason_names_the_player_and_the_rank_in_words():
    mine, heard = on_turn(position("7 K | 2 | 7 4", pool="5 6 8", seat=2), Ask(1, "7"), Fish())
    said = reason(Ask(2, "7"), mine, heard, NAMES)
    assert said == "Mina asked for sevens and still has at least one."


@pytest.mark.parametrize(
    ("count", "rank", "text"),
    [(1, "8", "an eight"), (1, "A", "an ace"), (2, "6", "two sixes"), (4, "joker", "four jokers")],
)
def test_cards_are_named_as_a_child_would(count, rank, text):
    assert words.cards(count, rank) == text


def claims(step, move, asked):
    """Each thing that a reason can say, and how to check it against the real cards."""
    state, seat, size = step.state, step.state.seat, step.state.rules.book_size
    hand = Counter(card.rank for card in state.hands[seat])
    if not isinstance(move, Ask):
        return {
            r"You have (\w+) \w+: lay": lambda n: hand[move.rank] >= NUMBERS[n],
            "nothing to lay": lambda: max(hand.values()) < size,
            "any face-down card": lambda: state.rules.pick_from_pool,
            "the top card": lambda: not state.rules.pick_from_pool,
        }
    theirs, chance = held(state, move.target, move.rank), Chances(step.view, step.heard).of(move)
    after, events = play(state, seat, move)
    given, waited = events[0].given, step.heard.turns - step.heard.hands[move.target].last_turn
    shown = step.heard.hands[seat].at_least
    return {
        r"\w+ asked for \w+ and": lambda: (move.target, move.rank) in asked,
        r"still has at least (\w+)": lambda n: theirs >= NUMBERS[n],
        r"must have (\w+)": lambda n: theirs >= NUMBERS[n],
        r"cannot have (\w+)": lambda n: theirs < NUMBERS[n],
        r"so you will have (\w+)": lambda n: hand[move.rank] + given >= NUMBERS[n] == size,
        r"has (\w+) \w+, you will have": lambda n: hand[move.rank] + NUMBERS[n] == size,
        "You have asked for": lambda: (seat, move.rank) in asked,
        "other cards secret": lambda: any(not shown[RANK_INDEX[rank]] for rank in hand),
        "probably has": lambda: chance > 0.5,
        r"about (\d) in 10": lambda n: abs(chance - int(n) / 10) <= 0.05,
        "less than 1 in 10": lambda: 0 < chance < 0.1,
        "better than 9 in 10": lambda: 0.9 < chance < 1,
        "fish for a new card": lambda: after.phase == "fish",
        "still gets you a new card": lambda: given or after.phase == "fish",
        "pass the turn on": lambda: not given and not state.pool,
        "waited a long time": lambda: waited > 2 * len(state.hands),
        "sure of winning": lambda: not state.pool,  # test_endgame.py plays these out
    }


def test_each_kind_of_reason_is_given_only_when_it_is_true():
    pick, made, kinds, asked = Random(3), set(), set(), set()
    for step in sample():
        if not step.state.asks:
            asked = set()
        # Any legal move, so that the rare reasons come up too.
        for move in {step.move, pick.choice(legal_moves(step.view))}:
            if move != step.move and not isinstance(move, Ask):
                continue
            said, checks = reason(move, step.view, step.heard, NAMES), claims(step, move, asked)
            found = {claim: match for claim in checks if (match := re.search(claim, said))}
            assert found, said
            for claim, match in found.items():
                assert checks[claim](*match.groups()), said
            made |= set(found)
            kinds |= set(checks)
        if isinstance(step.move, Ask):
            asked.add((step.state.seat, step.move.rank))
    assert made == kinds
