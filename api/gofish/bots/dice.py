"""Chance that can be repeated."""

from random import Random

from gofish.game.shuffle import digest


class Dice(Random):
    """Each throw is a hash of a key, which costs far less than seeding Python's own generator."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.throws = 0

    def random(self) -> float:
        self.throws += 1
        # All 53 bits of a float must vary, since `choice` and `randrange` read the last ones.
        return (int(digest(f"{self.key}:{self.throws}")[:14], 16) >> 3) / 2**53
