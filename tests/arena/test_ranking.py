"""The draw, and the statistics."""

from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest

from gofish.arena.entrants import Entrant
from gofish.arena.intervals import Sample
from gofish.arena.referee import Outcome, Plan
from gofish.arena.schedule import all_against_all, one_table
from gofish.arena.standings import Standings
from gofish.arena.words import verdict
from gofish.library.setup import read_setup


@pytest.mark.parametrize(("bots", "seats"), [(2, 2), (5, 2), (4, 4), (5, 4), (12, 4), (7, 3)])
def test_on_each_deal_every_bot_has_every_seat_equally_often(bots, seats):
    schedule = all_against_all(bots, seats, 400, Random(0))
    sat, met, numbers = Counter(), Counter(), []
    for table_deal in schedule.table_deals:
        for number, seating in enumerate(table_deal.seatings, table_deal.first_game):
            numbers.append(number)
            sat.update((table_deal.deal, seat, bot) for seat, bot in enumerate(seating))
            met.update(combinations(sorted(set(seating)), 2))
    assert numbers == list(range(1, schedule.games + 1))
    assert (len(sat), len(set(sat.values()))) == (table_deal.deal * seats * bots, 1)
    assert sat.total() / bots >= 400
    assert len(met) == bots * (bots - 1) / 2
    assert max(met.values()) <= min(met.values()) * (1 if seats == 2 else 1.25)


def test_one_table_stops_at_the_number_of_games():
    table_deals = one_table((0, 1, 1), 4, first_deal=7).table_deals
    assert list(table_deals) == [(7, 1, [(0, 1, 1), (1, 0, 1), (1, 1, 0)]), (8, 4, [(0, 1, 1)])]


def ranked(wins_by_deal):
    """Of A and B, given how many of each deal's two games A won."""
    entrants = [Entrant(name, name, "python") for name in "AB"]
    standings = Standings(Plan(entrants, read_setup("classic", 2, {}), "", 1), str)
    for won in wins_by_deal:
        winners = [int(game >= won) for game in range(2)]
        scores = [[7 - seat, 6 + seat] for seat in winners]
        games = zip(scores, winners, strict=True)
        standings.add_deal([Outcome(1, 1, (0, 1), s, (w,), {}, False, None) for s, w in games])
    return standings.ranking()


@pytest.mark.parametrize("split", [0, 0.5, 0.8], ids="{} of deals split".format)
@pytest.mark.parametrize("deals", [3, 5, 6, 10, 30])
def test_intervals_hold_the_truth_and_equals_are_rarely_told_apart(deals, split):
    """Over every way that the deals can fall between two equal bots."""
    missed = told_apart = 0
    for won in range(deals + 1):
        for lost in range(deals + 1 - won):
            even, ways = deals - won - lost, comb(deals, won) * comb(deals - won, lost)
            chance = ways * split**even * ((1 - split) / 2) ** (won + lost)
            best = ranked([2] * won + [0] * lost + [1] * even).bots[0]
            missed += chance * (not best.low <= 0.5 <= best.high)
            told_apart += chance * (not best.too_close_to)
    assert max(missed, told_apart) < 0.06


def test_a_real_lead_is_seen_but_not_from_two_deals():
    assert verdict(ranked([2, 1, 1, 2, 0, 2] * 20)) == "A is better than B."
    assert "may be luck" in verdict(ranked([2, 2]))
    assert (ranked([2]).bots[0].low, ranked([2]).bots[0].high) == (0, 1)


def test_equal_shares_share_a_rank():
    assert [(bot.rank, bot.share) for bot in ranked([0, 1, 2]).bots] == [(1, 0.5), (1, 0.5)]


def test_the_reach_is_students():
    sample = Sample()
    for value in range(11):  # a standard error of 1, and 10 degrees of freedom
        sample.add(value, games=10**9)
    assert sample.reach == pytest.approx(2.228, abs=0.005)
