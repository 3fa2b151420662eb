"""The levels, and how a computer's move is chosen."""

from collections.abc import Callable
from random import Random
from typing import Literal

from gofish.bots import normal
from gofish.bots.heard import Heard
from gofish.game.moves import Move
from gofish.game.shuffle import digest
from gofish.game.view import View

Level = Literal["easy", "normal", "expert"]
Player = Callable[[View, Heard, Random], Move]

PLAYERS: dict[Level, Player] = {"normal": normal.choose}


def dice(seed: str, moves: int) -> Random:
    """The dice for the move after `moves` others: repeatable, and no clue to the deck."""
    return Random(digest(f"{seed}:dice:{moves}"))
