"""Who sits where, on which deal. A table plays each deal once in every rotation of its seats."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, count
from math import ceil, comb
from random import Random
from typing import NamedTuple

Seating = tuple[int, ...]  # the entrant in each seat

_SWAPS = 100  # tried on each draw, to make it more even


class TableDeal(NamedTuple):
    """One table's games on one deal. Deals and games are counted from 1."""

    deal: int
    first_game: int
    seatings: list[Seating]


class Schedule(NamedTuple):
    games: int
    table_deals: Iterator[TableDeal]


def one_table(seating: Seating, games: int, first_deal: int = 1) -> Schedule:
    starts = range(0, games, len(seating))
    table_deals = (
        TableDeal(deal, start + 1, _rotations(seating)[: games - start])
        for deal, start in enumerate(starts, first_deal)
    )
    return Schedule(games, table_deals)


def all_against_all(entrants: int, seats: int, games_each: int, dice: Random) -> Schedule:
    """Every entrant plays each deal equally often, and at least `games_each` games in all."""
    tables = comb(entrants, 2) if seats == 2 else 1 if entrants == seats else entrants
    deals = ceil(games_each * entrants / (tables * seats * seats))
    numbers, met = count(1, seats), Counter[tuple[int, int]]()
    table_deals = (
        TableDeal(deal, next(numbers), _rotations(seating))
        for deal in range(1, deals + 1)
        for seating in (
            combinations(range(entrants), 2) if seats == 2 else _draw(entrants, seats, met, dice)
        )
    )
    return Schedule(deals * tables * seats, table_deals)


def each_against_one(entrants: int, seats: int, games_each: int) -> Schedule:
    """One more bot, numbered after the entrants, fills all the other seats."""
    deals, numbers = ceil(games_each / seats), count(1, seats)
    table_deals = (
        TableDeal(deal, next(numbers), _rotations((entrant, *[entrants] * (seats - 1))))
        for deal in range(1, deals + 1)
        for entrant in range(entrants)
    )
    return Schedule(deals * entrants * seats, table_deals)


def _rotations(seating: Seating) -> list[Seating]:
    return [seating[-step:] + seating[:-step] for step in range(len(seating))]


def _draw(entrants: int, seats: int, met: Counter[tuple[int, int]], dice: Random) -> list[Seating]:
    """Tables for one deal, chosen so that those who have met least meet next."""

    ring = dice.sample(range(entrants), entrants)
    if entrants == seats:
        return [tuple(ring)]

    def tables(ring: list[int]) -> list[list[int]]:
        # Each run of neighbours in the ring is a table, so everyone sits at as many as any other.
        return [(ring + ring)[start : start + seats] for start in range(entrants)]

    def pairs(ring: list[int]) -> list[tuple[int, int]]:
        return [pair for table in tables(ring) for pair in combinations(sorted(table), 2)]

    least = sum(met[pair] for pair in pairs(ring))
    for _ in range(_SWAPS):
        other, (a, b) = ring.copy(), dice.sample(range(entrants), 2)
        other[a], other[b] = other[b], other[a]
        if (meetings := sum(met[pair] for pair in pairs(other))) < least:
            ring, least = other, meetings
    met.update(pairs(ring))
    return [tuple(dice.sample(table, seats)) for table in tables(ring)]
