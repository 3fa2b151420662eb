"""What the table has heard: a fold over the public events, kept with the saved game."""

from msgspec import Struct

from gofish.game.cards import RANK_INDEX, RANKS
from gofish.game.events import (
    AskEvent,
    BookEvent,
    DealEvent,
    FishEvent,
    PlayEvent,
    RefillEvent,
    TurnEvent,
)
from gofish.game.rules import Rules


class Heard(Struct):
    """Bounds on each hand, by seat and then by rank index. Its size never grows."""

    at_least: list[list[int]]
    at_most: list[list[int]]
    last_turn: list[int]  # by seat: the number of its latest turn, 0 before its first

    @classmethod
    def nothing(cls, players: int) -> "Heard":
        return cls(
            at_least=[[0] * len(RANKS) for _ in range(players)],
            at_most=[[0] * len(RANKS) for _ in range(players)],
            last_turn=[0] * players,
        )

    def hear(self, event: PlayEvent, rules: Rules) -> None:
        """Take in one event, as a spectator sees it."""
        match event:
            case AskEvent():
                self._ask(event, rules)
            case FishEvent(seat=seat, card=card) if card:
                self._gain(seat, RANK_INDEX[card.rank], 1)
            case FishEvent(seat=seat):
                self._draw(seat, 1)
            case TurnEvent(seat=seat):
                self.last_turn[seat] = max(self.last_turn) + 1
            case BookEvent(seat=seat, rank=rank):
                self._gain(seat, RANK_INDEX[rank], -rules.book_size)
            case DealEvent(seat=seat, count=count) | RefillEvent(seat=seat, count=count):
                self.at_most[seat] = [count] * len(RANKS)

    def _ask(self, ask: AskEvent, rules: Rules) -> None:
        rank = RANK_INDEX[ask.rank]
        self.at_least[ask.seat][rank] = max(self.at_least[ask.seat][rank], 1)
        self._gain(ask.seat, rank, ask.given)
        self._gain(ask.target, rank, -ask.given)
        if rules.hand_over == "all" or not ask.given:
            most = (ask.count or 1) - 1
            self.at_most[ask.target][rank] = min(self.at_most[ask.target][rank], most)

    def _gain(self, seat: int, rank: int, count: int) -> None:
        self.at_least[seat][rank] = max(self.at_least[seat][rank] + count, 0)
        self.at_most[seat][rank] += count

    def _draw(self, seat: int, count: int) -> None:
        self.at_most[seat] = [most + count for most in self.at_most[seat]]
