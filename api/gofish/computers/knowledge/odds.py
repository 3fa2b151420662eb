"""How likely each seat is to hold each rank.

Counting gives the ways in which the unseen cards can lie. How a seat has played then tilts
them: one that always takes what it can, and left a seven alone, probably has no seven.
"""

from itertools import accumulate
from math import exp
from operator import mul

from gofish.computers.knowledge.clues import DOUBT, Clues, cases
from gofish.computers.knowledge.habits import Habits, read_habits
from gofish.computers.knowledge.heard import Heard
from gofish.computers.knowledge.members import MemberChances
from gofish.computers.knowledge.unseen import Unseen
from gofish.computers.knowledge.weights import Weights, tuned
from gofish.game.cards import RANK_INDEX
from gofish.game.moves import Ask
from gofish.game.variants import asking
from gofish.game.view import View


class Chances:
    """For each other seat and each rank in the viewer's hand, the odds of how many it holds."""

    def __init__(self, view: View, heard: Heard, weights: Weights | None = None) -> None:
        self._heard, self.unseen = heard, Unseen(view, heard)
        weights = weights or tuned(view.rules, len(view.hand_counts))
        rows = [weights.odds[name] for name in Clues._fields]
        # [seat, rank][n] is the chance of more than n cards. The list stops at the last above 0.
        self.more_than: dict[tuple[int, int], list[float]] = {}
        pulls = {seat: _pulls(rows, habits) for seat, habits in read_habits(view, heard).items()}
        for seat, rank, ways, clues in cases(heard, self.unseen):
            tail = [1.0] * self.unseen.known[seat][rank]
            if clues:
                for_each, for_any = pulls[seat]
                tail += _tail(ways, sum(map(mul, for_each, clues)), sum(map(mul, for_any, clues)))
            else:
                tail += [1.0] * (len(ways) - 1)
            self.more_than[seat, rank] = tail

    def of(self, ask: Ask) -> float:
        """The chance that this ask hits."""
        tail, count = self.by_count(ask), ask.count or 1
        return tail[count - 1] if count <= len(tail) else 0.0

    def by_count(self, ask: Ask) -> list[float]:
        """The chances that its target has at least 1, 2, 3... of the cards that it is after."""
        return self.more_than[ask.target, RANK_INDEX[ask.rank]]

    def shown(self, ask: Ask) -> int:
        """How many of those the table has seen its target ask for or win."""
        return self.unseen.known[ask.target][RANK_INDEX[ask.rank]]

    def denied(self, ask: Ask) -> bool:
        """Whether what its target has said rules this ask out."""
        return self._heard.hands[ask.target].at_most[RANK_INDEX[ask.rank]] < (ask.count or 1)


AnyChances = Chances | MemberChances


def chances_for(view: View, heard: Heard, weights: Weights | None = None) -> AnyChances:
    """The odds of the asks that the viewer may make."""
    if asking(view.rules).names_card:
        return MemberChances(view, heard, weights)
    return Chances(view, heard, weights)


def _pulls(rows: list[list[float]], habits: Habits) -> tuple[list[float], list[float]]:
    """Each clue's pull on every card, and on there being any, for a seat with these habits."""
    return (
        [sum(map(mul, habits, row)) for row in rows],
        [sum(map(mul, habits, row[len(habits) :])) for row in rows],
    )


def _tail(ways: list[int], for_each: float, for_any: float) -> list[float]:
    """The chances of more than 0, 1, 2... cards, once the ways are tilted."""
    tilted = [count * exp(n * for_each + for_any) if n else count for n, count in enumerate(ways)]
    total, *rest = reversed(list(accumulate(reversed(tilted))))
    return [
        min(max(part / total, DOUBT), 1 - DOUBT) if any(ways[: n + 1]) else 1.0
        for n, part in enumerate(rest)
    ]
