"""Rules of thumb from which the tuning starts. Whatever is not named starts at nothing."""

from collections.abc import Iterable

from gofish.computers.knowledge.clues import Clues
from gofish.computers.knowledge.habits import Habits
from gofish.computers.knowledge.members import MemberClues
from gofish.computers.knowledge.weights import Style, Weights
from gofish.computers.levels.features import Features, Situation
from gofish.computers.levels.members import MemberFeatures

_STRIKE = {"hit": [2], "sure_hit": [2], "book": [4], "miss_shows_rank": [-2]}

# Two seats need a better start: luck decides so much there that learning is slow.
# The numbers are for always, pool_left and pool_ending.
_KEEP_SECRETS = {
    "sure_hit": [4, 6, 2],
    "hit_on_shown_rank": [-2, 2, -6],
    "hit_with_book_to_follow": [0, -2, 4],
    "book": [6, 3, 8],
    "open_pile": [-1, -1],
    "miss_shows_rank": [-4, -5, 2],
    "miss_one_short": [2, 3, -4],
    "miss_with_other_piles_at_risk": [-3, 0, -5],
    "draws_the_rank": [-4, -1, -6],
}

_GATHER = {"hit": [6], "sure_book": [6], "book_this_turn": [4], "miss_shows_family": [-1]}


def start(style: Style) -> Weights:
    if style.startswith("members"):
        odds = {name: [0.0] * len(Habits._fields) for name in MemberClues._fields}
        return Weights(odds, _asks(MemberFeatures._fields, _GATHER))
    odds = {name: [0.0] * 2 * len(Habits._fields) for name in Clues._fields}
    odds["lean"][0] = 1
    return Weights(odds, _asks(Features._fields, _KEEP_SECRETS if style == "duel" else _STRIKE))


def _asks(features: Iterable[str], rules_of_thumb: dict[str, list[int]]) -> dict[str, list[float]]:
    asks = {name: [0.0] * len(Situation._fields) for name in features}
    for name, values in rules_of_thumb.items():
        asks[name][: len(values)] = values
    return asks
