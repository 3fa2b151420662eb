"""The tables that the expert learns at: every size, house rules, and a mix of opponents."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from gofish.computers.knowledge.weights import Style, style
from gofish.game.rules import BadSetup, Rules, Setting
from gofish.game.variants import VARIANTS

OPPONENTS = {"normal": 5, "easy": 2, "expert": 2, "random": 1}  # how often each is met
MIXED_TABLES = 0.2
USUAL_SIZE = 0.55
HOUSE_RULES = 0.25
# The share of tables with a pack of any size. In Families the long games would swamp the rest.
ANY_PACK, ANY_FAMILIES = 0.5, 0.12
# The ways in which Families is usually played
FAMILY_RULES: list[dict[str, Setting]] = [
    {},
    {},
    {"deal_all": True},
    {"rank_count": 7, "suit_count": 6},
]


class Table(NamedTuple):
    rules: Rules
    levels: list[str]
    seed: str


def tables(wanted: Style, series: str, for_odds: bool = False) -> Iterator[Table]:
    """Endless tables of one style, each with an expert. The arena never uses these seeds.

    Hints give odds at every table, so those are also fitted to short packs and to `gentle`.
    """
    opponents = OPPONENTS | {"gentle": 2} if for_odds else OPPONENTS
    dice = Random(f"{wanted}:{series}")
    for number in count():
        variant = dice.choice(list(VARIANTS.values()))
        players = variant.default_players
        if dice.random() > USUAL_SIZE:
            players = dice.randint(variant.min_players, variant.max_players)
        house_rules = {name: dice.choice(values) for name, values in variant.house_rules.items()}
        if dice.random() >= HOUSE_RULES:
            house_rules = {}
        if wanted.startswith("members"):
            house_rules = dice.choice(FAMILY_RULES)
        if for_odds and dice.random() < (ANY_FAMILIES if wanted == "members_duel" else ANY_PACK):
            sizes = variant.short_game_rules.items()
            house_rules = house_rules | {name: dice.choice(values) for name, values in sizes}
        try:
            rules = variant.resolve(players, house_rules)
        except BadSetup:
            continue
        if style(rules, players) != wanted:
            continue
        levels = dice.choices(list(opponents), list(opponents.values()), k=players)
        if dice.random() > MIXED_TABLES:
            levels = levels[:1] * players
        levels[dice.randrange(players)] = "expert"
        yield Table(rules, levels, f"tune:{wanted}:{series}:{number}")
