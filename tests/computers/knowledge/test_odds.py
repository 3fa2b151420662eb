import pytest

from gofish.arena.match import Calibration
from gofish.computers.knowledge.odds import Chances
from gofish.game.cards import RANKS
from gofish.game.moves import Ask, Fish
from tests.computers.levels.games import asks, game, held, on_turn
from tests.support.positions import position


def chance(ask, state, *moves):
    return Chances(*on_turn(state, *moves)).of(ask)


def test_a_rank_that_was_asked_for_is_certain_and_one_denied_is_impossible():
    start = position("7 K | 2 3 | 7 4", pool="5 6 8 9", seat=2)
    assert chance(Ask(2, "7"), start, Ask(1, "7"), Fish()) == 1
    assert chance(Ask(1, "7"), start, Ask(1, "7"), Fish()) == 0


def test_cards_with_nowhere_else_to_be_are_certain():
    assert chance(Ask(1, "7"), position("7 K | 7 7 K K K", pool="7")) == 1


def test_a_seat_that_left_a_shown_rank_alone_is_less_likely_to_hold_it():
    rest_of_deck = "Q A " * 4 + "2 3 4 5 6 8 9 10 J K " * 3 + "7 7"
    start = position("7 K | 2 3 4 5 6 | 7 8 9 10 J", pool=rest_of_deck, seat=2)
    moves = Ask(0, "8"), Fish(), Ask(2, "K"), Fish(), Ask(2, "2"), Fish(), Ask(0, "8"), Fish()
    assert chance(Ask(1, "K"), start, *moves) < 0.8 * chance(Ask(1, "7"), start, *moves)


def test_0_and_1_are_never_wrong_for_any_count():
    for step in asks():
        if step.move.suit:
            continue  # see test_members.py
        for (seat, rank), tail in Chances(step.view, step.heard).more_than.items():
            assert tail == sorted(tail, reverse=True)
            assert tail.count(1) <= held(step.state, seat, RANKS[rank]) <= len(tail)


@pytest.mark.parametrize(("level", "error"), [("normal", 0.06), ("gentle", 0.07)])
def test_asks_hit_about_as_often_as_they_are_rated(level, error):
    calibration = Calibration()
    for seed in range(180):
        for step in game("pond" if seed % 3 else "classic", [level] * (2 + seed % 3), seed):
            if isinstance(step.move, Ask) and step.state.asks % 2:
                chances = Chances(step.view, step.heard)
                for seat, rank in chances.more_than:
                    ask = Ask(seat, RANKS[rank])
                    calibration.add(chances.of(ask), held(step.state, seat, ask.rank) > 0)
    for band in calibration.bands:
        assert abs(band.hits - band.rated) / band.asks < error
