from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from gofish.computers.knowledge.hearing import play_and_hear
from gofish.computers.knowledge.weights import WEIGHTS, tuned
from gofish.computers.levels import expert
from gofish.computers.levels.common import patience
from gofish.computers.levels.features import Features
from gofish.computers.levels.levels import LEVELS, dice
from gofish.computers.levels.members import MemberFeatures
from gofish.game.events import TurnEvent
from gofish.game.moves import Ask, EndTurn, Fish, Lay
from gofish.game.view import seen, view
from tests.computers.levels.games import TABLES, game, on_turn, sample
from tests.support.positions import families, legal_moves, position, swap_hidden, wish


def choices(level, mine, heard, throws=60):
    return Counter(LEVELS[level](mine, heard, dice("seed", moves)) for moves in range(throws))


@pytest.mark.parametrize("level", LEVELS)
def test_the_move_is_legal(level):
    for step in sample()[::5]:
        assert LEVELS[level](step.view, step.heard, dice("seed", 0)) in legal_moves(step.view)


@cache
def twins():
    """Steps of real games, each with the view and hearing of a game that only looked the same.

    In that game the seat before drew another card, and all that is hidden now lies elsewhere.
    """
    stir, found = Random(1), []
    for before, step in pairwise(sample()):
        if not isinstance(before.move, Fish) or not before.after.phase:
            continue
        pool = tuple(stir.sample(before.state.pool, len(before.state.pool)))
        start = replace(before.state, pool=pool)
        state, heard, events = play_and_hear(start, before.heard, start.seat, before.move)
        seat = step.state.seat
        looks_the_same = [seen(e, seat) for e in events] == [seen(e, seat) for e in before.events]
        if looks_the_same and state.hands != step.state.hands:
            found.append((step, view(swap_hidden(state, seat, stir), seat), heard))
    return found


@pytest.mark.parametrize("level", LEVELS)
def test_cards_that_a_computer_cannot_see_never_change_its_move(level):
    assert len(twins()) > 300
    for throw, (step, twin_view, twin_heard) in enumerate(twins()):
        move = LEVELS[level](step.view, step.heard, dice("seed", throw))
        assert LEVELS[level](twin_view, twin_heard, dice("seed", throw)) == move


@pytest.mark.parametrize("level", LEVELS)
def test_a_book_is_laid_before_the_turn_ends(level):
    start = position("7 7 7 7 K | 2 | 3 | 4", "5 6", "backstab", phase="lay")
    assert set(choices(level, *on_turn(start), throws=5)) == {Lay("7")}
    assert set(choices(level, *on_turn(start, Lay("7")), throws=5)) == {EndTurn()}


@pytest.mark.parametrize("level", LEVELS)
def test_a_table_of_one_level_never_passes_cards_around_forever(level):
    for number, (variant, players, rules) in enumerate(TABLES):
        *_, last = game(variant, [level] * players, number, **rules)
        assert last.events[-1].reason != "stalemate"


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_sits_out_a_ten_seat_backstab_game(level):
    for seed in range(3 if level == "expert" else 15):
        events = [event for step in game("backstab", [level] * 10, seed) for event in step.events]
        turns = Counter(event.seat for event in events if isinstance(event, TurnEvent))
        assert min(turns[seat] for seat in range(10)) >= 2


@pytest.mark.parametrize(("worth", "rank"), [(1, "K"), (-1, "7")])
def test_the_expert_plays_by_the_weights_that_it_is_given(worth, rank):
    mine, heard = on_turn(position("7 K K | 2 3", pool="5 6 8 9 10 J Q A " * 2))
    asks = {name: [0] for name in Features._fields} | {"new_pile": [worth]}
    weights = replace(tuned(mine.rules, 2), asks=asks)
    assert expert.best_move(mine, heard, weights) == Ask(1, rank)


def test_each_step_of_a_game_keeps_what_had_been_heard_by_then():
    as_played = [deepcopy(step.heard) for step in game("pond", ["normal"] * 4, 1)]
    assert [step.heard for step in list(game("pond", ["normal"] * 4, 1))] == as_played
    assert as_played[0] != as_played[-1]


def test_normal_asks_a_seat_known_to_hold_its_rank():
    start = position("7 K K K | 2 3 | 7 4", pool="5 6", seat=2)
    assert set(choices("normal", *on_turn(start, Ask(1, "7"), Fish()))) == {Ask(2, "7")}


def test_normal_otherwise_asks_for_what_it_holds_most_of_and_spreads_its_asks():
    asked = choices("normal", *on_turn(position("7 K K | 2 | 3 | 4", pool="5 6")))
    assert set(asked) == {Ask(1, "K"), Ask(2, "K"), Ask(3, "K")}
    assert min(asked.values()) >= 10


def test_normal_does_not_ask_a_seat_that_has_just_denied_the_rank():
    start = position("K 7 | K 2 | 3 | 4", pool="5 6", game="pond")
    mine, heard = on_turn(start, Ask(1, "K"))
    assert set(choices("normal", mine, heard)) == {Ask(2, "K"), Ask(3, "K")}


def test_normal_in_backstab_takes_all_that_it_knows_of():
    start = position("7 K | 7 2 | 7 7 3 | 4", "5 6", "backstab", seat=1)
    moves = Ask(2, "7", 2), EndTurn(), Ask(0, "3", 1), Fish(), EndTurn()
    assert set(choices("normal", *on_turn(start, *moves))) == {Ask(1, "7", 3)}


def test_normal_in_backstab_asks_whoever_has_waited_longest():
    start = position("K K | 2 | 3 | 4", "5 6 8 9", "backstab")
    miss = Fish(), EndTurn()
    moves = Ask(1, "K", 3), *miss, Ask(3, "2", 1), *miss, Ask(0, "4", 1), *miss
    assert set(choices("normal", *on_turn(start, *moves))) == {Ask(2, "K", 1)}


def test_easy_mostly_forgets_until_the_game_drags():
    start = position("7 K Q J | 2 3 | 7 4", pool="5 6", seat=2)
    mine, heard = on_turn(start, Ask(1, "7"), Fish())
    assert choices("easy", mine, heard, throws=200)[Ask(2, "7")] < 80
    assert set(choices("easy", replace(mine, idle_asks=patience(mine)), heard)) == {Ask(2, "7")}


def test_in_families_normal_takes_a_card_that_it_saw_change_hands():
    start = families("2♣ 3♣ 3♦ | 2♥ 4♣ | 2♦ 5♣", pool="4♦ 6♣ 6♦", seat=2)
    mine, heard = on_turn(start, wish(1, "2♥"), wish(1, "5♦"), Fish())
    assert set(choices("normal", mine, heard)) == {wish(2, "2♥")}


def test_in_families_normal_otherwise_asks_whoever_has_shown_the_family():
    start = families("2♣ 3♣ 3♦ | 4♣ 4♥ | 2♦ 5♣", pool="4♦ 6♣ 6♦", seat=2)
    mine, heard = on_turn(start, wish(1, "2♥"), Fish())
    assert set(choices("normal", mine, heard)) == {wish(2, "2♦"), wish(2, "2♠")}


@pytest.mark.parametrize("level", LEVELS)
def test_the_largest_game_of_families_is_played_to_its_end(level):
    *_, last = game("families", [level] * 6, 1, rank_count=13, suit_count=6, deal_all=True)
    assert last.events[-1].reason == "all_books"


@pytest.mark.parametrize("style", WEIGHTS)
def test_the_weights_are_in_the_order_of_their_features(style):
    features = MemberFeatures if style.startswith("members") else Features
    assert tuple(WEIGHTS[style].asks) == features._fields
