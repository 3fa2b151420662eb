"""Many games between the same levels, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from time import process_time

from gofish.arena.games import ENTRANTS, PlayedMove, steps
from gofish.bots.levels import Strategy
from gofish.game.cards import RANKS
from gofish.game.events import EndEvent
from gofish.game.moves import Ask, Move
from gofish.game.rules import Rules
from gofish.game.view import View
from gofish.knowledge.heard import Heard
from gofish.knowledge.odds import Chances

Z_95 = 1.96


@dataclass
class Results:
    """One level's results over all of its seats."""

    seats: int
    wins: float = 0  # a tie is shared
    decisions: int = 0  # moves in the `ask` phase; the rest take no thought
    seconds: float = 0


@dataclass
class Band:
    """Asks with about the same odds."""

    asks: int = 0
    rated: float = 0
    hits: int = 0


@dataclass
class Calibration:
    """Odds beside what was true: impossible asks, then each tenth, then certain ones."""

    bands: list[Band] = field(default_factory=lambda: [Band() for _ in range(12)])

    def add(self, probability: float, hit: bool) -> None:
        band = self.bands[int(probability * 10) + 1 if probability else 0]
        band.asks += 1
        band.rated += probability
        band.hits += hit


class Match:
    """Games between the same levels, which move one seat round the table each game."""

    def __init__(self, rules: Rules, levels: Sequence[str], seed: str) -> None:
        self.rules, self.levels, self.seed = rules, list(levels), seed
        self.records = {level: Results(self.levels.count(level)) for level in levels}
        self.games = 0
        self.stalemates = 0
        # As the first of `levels` would be told by hints
        self.offered = Calibration()
        self.made = Calibration()

    def play_game(self) -> None:
        first = self.games % len(self.levels)
        seated = self.levels[-first:] + self.levels[:-first]
        players = [self._timed(level) for level in seated]
        for step in steps(self.rules, players, f"arena:{self.seed}:{self.games}"):
            if step.state.seat == first:
                self._check_odds(step)
        end = step.events[-1]
        assert isinstance(end, EndEvent)
        for seat in end.winners:
            self.records[seated[seat]].wins += 1 / len(end.winners)
        self.stalemates += end.reason == "stalemate"
        self.games += 1

    def share(self, level: str) -> tuple[float, float, float]:
        """The share of games that one seat of this level wins, and its 95% Wilson interval."""
        record = self.records[level]
        share, pull = record.wins / self.games, Z_95**2 / self.games
        middle = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * max(share * (1 - share), 0) + pull**2 / 4) / (1 + pull)
        low, high = max(middle - reach, 0), min(middle + reach, 1)
        return share / record.seats, low / record.seats, high / record.seats

    def _timed(self, level: str) -> Strategy:
        record = self.records[level]

        def choose(view: View, heard: Heard, dice: Random) -> Move:
            start = process_time()
            move = ENTRANTS[level](view, heard, dice)
            if view.legal.ask:
                record.seconds += process_time() - start
                record.decisions += 1
            return move

        return choose

    def _check_odds(self, step: PlayedMove) -> None:
        if not isinstance(step.move, Ask):
            return
        chances, hands = Chances(step.view, step.heard), step.state.hands
        held = [[card.rank for card in hand] for hand in hands]
        for seat, rank in chances.more_than:
            self.offered.add(chances.of(Ask(seat, RANKS[rank])), RANKS[rank] in held[seat])
        ask = step.move
        self.made.add(chances.of(ask), held[ask.target].count(ask.rank) >= (ask.count or 1))
