"""The tuned numbers behind the odds and the expert. `python -m scripts.tune` writes them."""

from pathlib import Path
from typing import Literal

import msgspec

from gofish.game.rules import Rules
from gofish.game.variants import asking

PATH = Path(__file__).with_name("weights.json")

Style = Literal["duel", "table", "pairs", "counted", "members", "members_duel"]


class Weights(msgspec.Struct):
    odds: dict[str, list[float]]  # by clue: for each of `Habits`, its pull on a card, then on any
    asks: dict[str, list[float]]  # by feature, in order: a weight for each field of `Situation`


WEIGHTS = msgspec.json.decode(PATH.read_bytes(), type=dict[Style, Weights])


def style(rules: Rules, players: int) -> Style:
    """Tables that call for the same kind of play share their weights."""
    if asking(rules).max_count:
        return "counted"
    if asking(rules).names_card:
        return "members_duel" if players == 2 else "members"
    if rules.book_size == 2:
        return "pairs"
    return "duel" if players == 2 else "table"


def tuned(rules: Rules, players: int) -> Weights:
    """The weights to use at this table, for a caller that brings none of its own."""
    return WEIGHTS[style(rules, players)]
