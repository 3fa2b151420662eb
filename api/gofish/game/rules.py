"""The switches, and the three games as rows of them."""

from collections.abc import Mapping
from itertools import product
from math import ceil
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from gofish.game.cards import DECK

HandOver = Literal["all", "one", "exact"]
TurnPassesTo = Literal["left", "asked"]
LayBooks = Literal["automatic", "optional"]
Refill = Literal["hand", "one"]
RefillAt = Literal["turn", "once"]
EndsWhen = Literal["all_books", "first_out"]
VariantName = Literal["classic", "pond", "backstab"]

MAX_PLAYERS = 10
MAX_COUNT = 7
MAX_POSITION = 107
MAX_DEALT_PER_DECK = 36


class Rules(Struct, frozen=True):
    """Every switch of a game, resolved."""

    # The defaults are classic. A stored game that lacks a switch gets its default, so a new
    # switch defaults to how games were played before it.
    decks: Annotated[int, Meta(description="Packs: 52 cards each, unless the game is short.")] = 1
    jokers: Annotated[int, Meta(description="Jokers are a rank of their own, not wild.")] = 0
    hand_size: Annotated[int, Meta(description="Cards dealt to each seat.")] = 5
    book_size: Annotated[int, Meta(description="Cards of one rank that make a book.")] = 4
    hand_over: Annotated[HandOver, Meta(description="How many cards a hit moves.")] = "all"
    hit_goes_again: Annotated[bool, Meta(description="A hit earns another ask.")] = True
    lucky_draw: Annotated[bool, Meta(description="Drawing the rank asked for goes again.")] = True
    turn_passes_to: Annotated[TurnPassesTo, Meta(description="Who plays next.")] = "left"
    lay_books: Annotated[LayBooks, Meta(description="Whether a book may be kept.")] = "automatic"
    refill: Annotated[Refill, Meta(description="How much an empty hand draws.")] = "hand"
    refill_at: Annotated[RefillAt, Meta(description="When an empty hand draws.")] = "turn"
    pick_from_pool: Annotated[bool, Meta(description="Any pool card may be taken.")] = False
    ends_when: Annotated[EndsWhen, Meta(description="What ends the game.")] = "all_books"
    rank_count: Annotated[int, Meta(description="Ranks in a pack, from the twos up.")] = 13
    suit_count: Annotated[int, Meta(description="Suits in a pack. Two need `book_size` 2.")] = 4


Setting = bool | int | str

HOUSE_RULES: dict[str, tuple[Setting, ...]] = {
    "hand_size": (3, 4, 5, 6, 7, 8),
    "book_size": (2, 4),
    "hand_over": ("all", "one"),
    "lucky_draw": (True, False),
    "turn_passes_to": ("left", "asked"),
    "refill": ("hand", "one"),
    "ends_when": ("all_books", "first_out"),
}
# House rules too, but listed apart: a client that checks deals must know of these to offer them.
SHORT_GAME_RULES: dict[str, tuple[Setting, ...]] = {
    "rank_count": tuple(range(4, 14)),
    "suit_count": (2, 4),
}


class BadSetup(ValueError):
    """A table size or house rule that the game does not have."""

    def __init__(self, what: Literal["players", "rules"], detail: str) -> None:
        super().__init__(detail)
        self.what = what


class Variant(Struct, frozen=True):
    name: VariantName
    title: str
    min_players: int
    max_players: int
    default_players: int
    rules: Rules
    house_rules: dict[str, tuple[Setting, ...]] = field(default_factory=dict)
    small_table_hands: dict[int, int] = field(default_factory=dict)  # players to hand size
    short_game_rules: dict[str, tuple[Setting, ...]] = field(default_factory=dict)

    @property
    def offered_rules(self) -> dict[str, tuple[Setting, ...]]:
        """Every switch that a table may set, with its values."""
        return self.house_rules | self.short_game_rules

    def resolve(self, players: int, house_rules: Mapping[str, Setting] | None = None) -> Rules:
        """The switches for a table of this size under these house rules."""
        if not self.min_players <= players <= self.max_players:
            limits = f"{self.min_players} to {self.max_players}"
            raise BadSetup("players", f"{self.title} takes {limits} players, not {players}.")
        house_rules = house_rules or {}
        offered = self.offered_rules
        for switch, value in house_rules.items():
            if switch not in offered:
                detail = f"{switch}: {self.title} has no such house rule. Leave it out."
                raise BadSetup("rules", detail)
            if value not in offered[switch]:
                choices = ", ".join(map(str, offered[switch]))
                detail = f"{switch}: {self.title} has no such house rule. Choose from {choices}."
                raise BadSetup("rules", detail)
        hand_size = self.small_table_hands.get(players, self.rules.hand_size)
        rules = replace(self.rules, **{"hand_size": hand_size, **house_rules})
        if _is_short(rules):
            return _fit_short_deck(rules, players, hand_chosen="hand_size" in house_rules)
        most = _most_dealt(rules)
        if rules.hand_size * players > most:
            raise BadSetup(
                "rules",
                f"hand_size: at most {most} cards are dealt, "
                f"so {players} players get at most {most // players} each.",
            )
        return rules

    def most_dealt(self) -> dict[int, int]:
        """For each number of cards that the game can be played with, the most that are dealt."""
        offered = self.short_game_rules
        choices = [dict(zip(offered, values, strict=True)) for values in product(*offered.values())]
        decks = [replace(self.rules, **choice) for choice in choices]
        return dict(sorted((_card_count(rules), _most_dealt(rules)) for rules in decks))


def _card_count(rules: Rules) -> int:
    return rules.rank_count * rules.suit_count * rules.decks + rules.jokers


def _is_short(rules: Rules) -> bool:
    return rules.rank_count * rules.suit_count < len(DECK)


def _most_dealt(rules: Rules) -> int:
    return _card_count(rules) // 2 if _is_short(rules) else MAX_DEALT_PER_DECK * rules.decks


def _fit_short_deck(rules: Rules, players: int, hand_chosen: bool) -> Rules:
    """At most half of a short deck is dealt. A hand size that nobody chose shrinks to fit."""
    if rules.book_size > rules.suit_count:
        detail = "suit_count: two suits make only pairs. Set book_size to 2, or use four suits."
        raise BadSetup("rules", detail)
    cards, most = _card_count(rules), _most_dealt(rules)
    fits = most // players
    hand_size = rules.hand_size if hand_chosen else max(min(rules.hand_size, fits), 1)
    if hand_size <= fits:
        return replace(rules, hand_size=hand_size)

    ways = [f"leave hand_size out, to deal at most {fits} each"] if fits else []
    if (ranks := ceil(2 * hand_size * players / rules.suit_count)) <= 13:
        ways.append(f"use {ranks} ranks or more")
    if (seats := most // hand_size) >= 2:
        ways.append(f"seat at most {seats} players")
    raise BadSetup(
        "rules",
        f"{'hand_size' if hand_chosen else 'rank_count'}: at most half of these {cards} cards are "
        f"dealt, which is too few to give {players} players {hand_size} each. "
        f"{'; or '.join(ways or ['use more cards, and leave hand_size out']).capitalize()}.",
    )


CLASSIC = Variant(
    name="classic",
    title="Classic Go Fish",
    min_players=2,
    max_players=6,
    default_players=2,
    rules=Rules(),
    house_rules=HOUSE_RULES,
    short_game_rules=SHORT_GAME_RULES,
    small_table_hands={2: 7, 3: 6},
)
POND = Variant(
    name="pond",
    title="Pond",
    min_players=2,
    max_players=6,
    default_players=4,
    rules=Rules(refill="one", pick_from_pool=True),
    house_rules=HOUSE_RULES,
    short_game_rules=SHORT_GAME_RULES,
)
BACKSTAB = Variant(
    name="backstab",
    title="Backstab Fish",
    min_players=4,
    max_players=MAX_PLAYERS,
    default_players=4,
    rules=Rules(
        decks=2,
        jokers=4,
        hand_size=7,
        hand_over="exact",
        hit_goes_again=False,
        lucky_draw=False,
        turn_passes_to="asked",
        lay_books="optional",
        refill_at="once",
    ),
)

VARIANTS: dict[str, Variant] = {variant.name: variant for variant in (CLASSIC, POND, BACKSTAB)}
