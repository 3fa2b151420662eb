"""How each seat plays. No computer is told whom it is up against, so it judges by their asks."""

from typing import NamedTuple

from gofish.computers.knowledge.heard import Hand, Heard
from gofish.game.view import View

FULL_RANKS = 13


class Habits(NamedTuple):
    """How far a seat's asks give its hand away. Each clue has weights for each of these."""

    always: float
    sharp: float
    faultless: float
    steady: float
    lapsing: float  # tells `gentle`, which overlooks cards on purpose, from `easy`
    faultless_table: float
    steady_table: float
    pool_ending: float
    short_pack: float
    two_seats: float


def read_habits(view: View, heard: Heard) -> dict[int, Habits]:
    others = {seat: hand for seat, hand in enumerate(heard.hands) if seat != view.seat}
    pounces, guesses, repeats, lapses = map(
        sum,
        zip(*[(h.pounces, h.guesses, h.repeats, h.lapses) for h in others.values()], strict=True),
    )
    table = (
        _faultless(pounces + guesses, lapses),
        _steady(guesses, repeats),
        pool_ending(view),
        1 - view.rules.rank_count / FULL_RANKS,
        len(others) == 1,
    )
    return {
        seat: Habits(
            1.0,
            sharpness(hand),
            _faultless(hand.pounces + hand.guesses, hand.lapses),
            _steady(hand.guesses, hand.repeats),
            hand.lapses / (hand.pounces + hand.guesses + 3),
            *table,
        )
        for seat, hand in others.items()
        if view.hand_counts[seat]
    }


def sharpness(hand: Hand) -> float:
    """From 0 to 1: how reliably a seat takes the cards that it has heard of."""
    return (hand.pounces + 2) / (hand.pounces + 5 * hand.lapses + 2.5)


def pool_ending(view: View) -> float:
    """Near 0 for most of the game, and 1 from the pool's last card on."""
    return 0.85 ** max(view.pool_count - 1, 0)


def _faultless(asks: int, lapses: int) -> float:
    return 0.0 if lapses else (asks + 2) / (asks + 8)


def _steady(guesses: int, repeats: int) -> float:
    return (repeats + 1) / (guesses + 3)
