"""How likely each seat is to hold each rank.

Counting gives the ways in which the unseen cards can lie. How a seat has played then tilts
them: one that always takes what it can, and left a seven alone, probably has no seven.
"""

from collections.abc import Iterator
from itertools import accumulate
from math import comb, exp, log
from operator import mul, truediv
from typing import NamedTuple

from gofish.bots.heard import Hand, Heard
from gofish.bots.unseen import Unseen
from gofish.bots.weights import WEIGHTS, style
from gofish.game.cards import RANK_INDEX, RANKS
from gofish.game.moves import Ask
from gofish.game.view import View

DOUBT = 0.001  # only counting may say 0 or 1
BALANCING_ROUNDS = 3


class Clues(NamedTuple):
    """What bears on one seat's unseen cards of one rank."""

    lean: float  # log of how much likelier one of its cards is of this rank than one elsewhere
    lean_with_no_pool: float
    lean_if_sharp: float
    unshown: float
    unshown_if_sharp: float
    unshown_among_many: float
    passed_over: float
    passed_over_if_sharp: float
    just_passed_over: float
    just_passed_over_if_sharp: float
    shown: float
    shown_if_sharp: float
    guessed: float
    guessed_if_sharp: float
    capped: float
    crowded: float


class Case(NamedTuple):
    """One seat and rank. `ways[n]` counts the layouts with n such cards among its unseen ones."""

    seat: int
    rank: int
    ways: list[int]
    clues: Clues | None  # None when there is only one possibility


class Chances:
    """For each other seat and each rank in the viewer's hand, the odds of how many it holds."""

    def __init__(self, view: View, heard: Heard) -> None:
        self.unseen = Unseen(view, heard)
        weights = WEIGHTS[style(view.rules, len(view.hand_counts))].odds
        for_each, for_any = zip(*[weights[name] for name in Clues._fields], strict=True)
        # [seat, rank][n] is the chance of more than n cards. The list stops at the last above 0.
        self.more_than: dict[tuple[int, int], list[float]] = {}
        for seat, rank, ways, clues in cases(heard, self.unseen):
            tail = [1.0] * self.unseen.known[seat][rank]
            if clues:
                tail += _tail(ways, sum(map(mul, for_each, clues)), sum(map(mul, for_any, clues)))
            else:
                tail += [1.0] * (len(ways) - 1)
            self.more_than[seat, rank] = tail

    def of(self, ask: Ask) -> float:
        """The chance that this ask hits."""
        tail, count = self.more_than[ask.target, RANK_INDEX[ask.rank]], ask.count or 1
        return tail[count - 1] if count <= len(tail) else 0.0


def sharpness(hand: Hand) -> float:
    """From 0 to 1: how reliably a seat takes the cards that it has heard of."""
    return (hand.pounces + 1.5) / (hand.pounces + 3 * hand.lapses + 2.5)


def cases(heard: Heard, unseen: Unseen) -> Iterator[Case]:
    shares = _shares(heard, unseen)
    for rank, held in enumerate(unseen.held):
        if not held:
            continue
        loose = unseen.loose[rank]
        places = unseen.pool + sum([fitting[rank] for fitting in unseen.fitting.values()])
        for seat, fitting in unseen.fitting.items():
            fewest, most = unseen.fewest(seat, rank), unseen.room[seat][rank]
            if fewest >= most:
                yield Case(seat, rank, [0] * most + [1], None)
                continue
            here, elsewhere = fitting[rank], places - fitting[rank]
            ways = [0] * fewest
            ways += [comb(here, n) * comb(elsewhere, loose - n) for n in range(fewest, most + 1)]
            share = min(max(shares[seat][rank], DOUBT), 1 - DOUBT)
            lean = log(share / here * elsewhere / (1 - share))
            yield Case(seat, rank, ways, _clues(heard.hands[seat], unseen, seat, rank, lean))


def _clues(hand: Hand, unseen: Unseen, seat: int, rank: int, lean: float) -> Clues:
    sharp, fitting = sharpness(hand), unseen.fitting[seat][rank]
    shown = hand.at_least[rank] > 0
    unshown = not shown
    passed_over = unshown * max(0, 1 - (hand.drawn - hand.passed_at[rank]) / fitting)
    just_passed_over = passed_over == 1
    guessed = shown and hand.guessed == rank
    # In the order of the fields: naming them would double the cost.
    return Clues(
        lean,
        lean * (not unseen.pool),
        lean * sharp,
        unshown,
        unshown * sharp,
        unshown * log(fitting),
        passed_over,
        passed_over * sharp,
        just_passed_over,
        just_passed_over * sharp,
        shown,
        shown * sharp,
        guessed,
        guessed * sharp,
        log(min(hand.unseen[rank], unseen.cards[seat]) / fitting),
        unseen.cards[seat] / sum(unseen.room[seat]),
    )


def _shares(heard: Heard, unseen: Unseen) -> dict[int, list[float]]:
    """Each seat's share of the loose cards of each rank, balanced so that every hand is full."""
    rows: list[list[float]] = []
    for seat, fitting in unseen.fitting.items():
        hand = heard.hands[seat]
        trust, drawn = sharpness(hand), hand.drawn
        rows.append(
            [
                fit if least or fit <= drawn - passed else fit - trust * (fit - drawn + passed)
                for fit, passed, least in zip(fitting, hand.passed_at, hand.at_least, strict=True)
            ]
        )
    rows.append([unseen.pool] * len(RANKS))
    sizes = [*unseen.cards.values(), unseen.pool]
    columns = list(zip(*rows, strict=True))
    by_rank: list[float] = list(unseen.loose)
    for _ in range(BALANCING_ROUNDS):
        by_seat = [
            size / (sum(map(mul, row, by_rank)) or 1) for size, row in zip(sizes, rows, strict=True)
        ]
        totals = [sum(map(mul, column, by_seat)) or 1 for column in columns]
        by_rank = list(map(truediv, unseen.loose, totals))
    return {
        seat: [scale * weight / total for weight, total in zip(row, totals, strict=True)]
        for seat, row, scale in zip(unseen.fitting, rows, by_seat, strict=False)
    }


def _tail(ways: list[int], for_each: float, for_any: float) -> list[float]:
    """The chances of more than 0, 1, 2... cards, once the ways are tilted."""
    tilted = [count * exp(n * for_each + for_any) if n else count for n, count in enumerate(ways)]
    total, *rest = reversed(list(accumulate(reversed(tilted))))
    return [
        min(max(part / total, DOUBT), 1 - DOUBT) if any(ways[: n + 1]) else 1.0
        for n, part in enumerate(rest)
    ]
