"""The levels, and how a computer's move is chosen."""

from collections.abc import Callable
from random import Random
from typing import Literal

from gofish.bots import easy, expert, normal
from gofish.bots.dice import Dice
from gofish.bots.heard import Heard
from gofish.game.moves import Move
from gofish.game.view import View

Level = Literal["easy", "normal", "expert"]
Player = Callable[[View, Heard, Random], Move]

PLAYERS: dict[Level, Player] = {
    "easy": easy.choose,
    "normal": normal.choose,
    "expert": expert.choose,
}


def dice(seed: str, moves: int) -> Random:
    """The dice for the move after `moves` others: repeatable, and no clue to the deck."""
    return Dice(f"{seed}:dice:{moves}")
