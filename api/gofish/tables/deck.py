"""A deck of someone's own words. It only labels the ranks: the rules never see it."""

from typing import Annotated

from msgspec import Meta, Struct

MIN_CARDS, MAX_CARDS = 4, 13

# The pictures that a card may name. Clients draw them.
DRAWINGS = (
    *("duck", "frog", "turtle", "starfish", "crab", "fish", "octopus"),
    *("puffer", "penguin", "otter", "axolotl", "walrus", "whale", "jellyfish"),
    *("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white"),
    *(f"dots-{count}" for count in range(1, 11)),
    *("circle", "square", "triangle", "star", "heart"),
    *("diamond", "oval", "rectangle", "moon", "cross"),
)


class DeckCard(Struct, frozen=True):
    """What the cards of one rank show."""

    word: str
    picture: Annotated[str | None, Meta(description="One emoji, or a drawing's name.")] = None


class Deck(Struct, frozen=True):
    """Words to show in place of ranks. Moves and events still name ranks."""

    title: str
    language: Annotated[str, Meta(description="Of the words, as a tag such as `es-MX`.")]
    cards: Annotated[tuple[DeckCard, ...], Meta(description="For the ranks 2, 3, 4 and so on.")]
    question: Annotated[str | None, Meta(description="How to ask, with `{word}` in it.")] = None
