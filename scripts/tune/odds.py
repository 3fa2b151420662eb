"""Fits the odds to the cards that seats really held, by maximum likelihood."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

import numpy as np

from gofish.arena.levels import ENTRANTS
from gofish.computers.knowledge.clues import Clues, cases
from gofish.computers.knowledge.habits import Habits, read_habits
from gofish.computers.knowledge.members import MemberChances, MemberClues
from gofish.computers.knowledge.unseen import Unseen
from gofish.computers.knowledge.weights import Style, Weights
from gofish.computers.knowledge.whereabouts import POOL
from gofish.computers.levels import expert
from gofish.game.cards import RANKS, count_ranks
from scripts.tune.arrays import Array, cross
from scripts.tune.steps import PlayedMove, steps
from scripts.tune.tables import tables

MOST_CARDS = 8
RIDGE = 3.0
NEWTON_STEPS = 10


def fit(style: Style, playing: Weights, series: str, samples: int) -> dict[str, list[float]]:
    """The experts in the games play by `playing`."""
    positions = _positions(style, playing, series)
    if style.startswith("members"):
        return _fit_members(islice(_members(positions), samples))
    return _fit_ranks(islice(_ranks(positions), samples))


def _positions(style: Style, playing: Weights, series: str) -> Iterator[PlayedMove]:
    strategies = ENTRANTS | {"expert": partial(expert.choose, weights=playing)}
    for rules, levels, seed in tables(style, series, for_odds=True):
        for step in steps(rules, [strategies[level] for level in levels], seed):
            # Neighbouring positions say much the same.
            if step.view.legal.ask and not step.state.asks % 3:
                yield step


def _climb(slope_and_curve: Callable[[Array], tuple[Array, Array]], size: int) -> Array:
    """The likeliest weights, by Newton's method."""
    weights = np.zeros(size)
    for _ in range(NEWTON_STEPS):
        slope, curve = slope_and_curve(weights)
        step = np.linalg.solve(curve + RIDGE * np.eye(size), slope - RIDGE * weights)
        weights += step / max(1, np.abs(step).max())  # lest it overshoot
    return weights


# Where an ask names a rank: how many of it does the seat hold?

_Count = tuple[Clues, Habits, list[float], int]  # and the ways for each count, and the true one


def _ranks(positions: Iterable[PlayedMove]) -> Iterator[_Count]:
    for step in positions:
        unseen, habits = Unseen(step.view, step.heard), read_habits(step.view, step.heard)
        held = [count_ranks(hand) for hand in step.state.hands]
        for seat, rank, ways, clues in cases(step.heard, unseen):
            if clues:
                padded = [*map(float, ways), *[0.0] * (MOST_CARDS - len(ways))]
                truth = held[seat][RANKS[rank]] - unseen.known[seat][rank]
                yield clues, habits[seat], padded, truth


def _fit_ranks(observed: Iterable[_Count]) -> dict[str, list[float]]:
    clues, habits, ways, truth = map(np.array, zip(*observed, strict=True))
    inputs = cross(clues, habits)
    counts = np.arange(MOST_CARDS)
    tilts = np.stack([counts, counts > 0])  # what `for_each` and `for_any` multiply

    def slope_and_curve(weights: Array) -> tuple[Array, Array]:
        chances = ways * np.exp(inputs @ weights.reshape(2, -1).T @ tilts)
        chances /= chances.sum(axis=1, keepdims=True)
        mean = chances @ tilts.T
        spread = [
            [chances @ (tilts[a] * tilts[b]) - mean[:, a] * mean[:, b] for b in (0, 1)]
            for a in (0, 1)
        ]
        curve = np.block([[inputs.T * part @ inputs for part in row] for row in spread])
        return ((tilts.T[truth] - mean).T @ inputs).ravel(), curve

    halves = _climb(slope_and_curve, 2 * inputs.shape[1]).reshape(2, len(Clues._fields), -1)
    return dict(zip(Clues._fields, np.hstack(list(halves)).tolist(), strict=True))


# Where an ask names a card: at which place is it?

_Place = tuple[MemberClues, Habits, float, bool]  # and the counted chance, and whether it is there
_UNTILTED = MemberClues(*[0.0] * len(MemberClues._fields)), Habits(*[0.0] * len(Habits._fields))


def _members(positions: Iterable[PlayedMove]) -> Iterator[list[_Place]]:
    for state, view, heard, *_ in positions:
        assert view.legal.ask and view.legal.ask.cards
        chances, habits = MemberChances(view, heard), read_habits(view, heard)
        for card in view.legal.ask.cards:
            if places := chances.counted.get(card):
                yield [
                    (*_UNTILTED, chance, card in state.pool)
                    if at == POOL
                    else (chances.clues(card, at), habits[at], chance, card in state.hands[at])
                    for at, chance in places.items()
                ]


def _fit_members(observed: Iterable[list[_Place]]) -> dict[str, list[float]]:
    rows = [(number, *place) for number, places in enumerate(observed) for place in places]
    cards, clues, habits, counted, truth = map(np.array, zip(*rows, strict=True))
    inputs, firsts = cross(clues, habits), np.flatnonzero(np.diff(cards, prepend=-1))

    def slope_and_curve(weights: Array) -> tuple[Array, Array]:
        chances = counted * np.exp(inputs @ weights)
        chances /= np.bincount(cards, chances)[cards]
        weighted = inputs * chances[:, None]
        mean = np.add.reduceat(weighted, firsts)
        return (truth - chances) @ inputs, weighted.T @ inputs - mean.T @ mean

    by_clue = _climb(slope_and_curve, inputs.shape[1]).reshape(len(MemberClues._fields), -1)
    return dict(zip(MemberClues._fields, by_clue.tolist(), strict=True))
