"""A deck of someone's own words. It only labels the cards: the rules never see it."""

from typing import Annotated

from msgspec import Meta, Struct

from gofish.game.cards import RANK_INDEX, SUITS, Rank, Suit

MIN_CARDS, MAX_CARDS = 4, 13

# A game with `pictures` shows these for the ranks, in order.
ANIMALS = (
    *("duck", "frog", "turtle", "starfish", "crab", "fish", "octopus"),
    *("puffer", "penguin", "otter", "axolotl", "walrus", "whale", "jellyfish"),
)
# The pictures that a card may name. Clients draw them.
DRAWINGS = (
    *ANIMALS,
    *("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white"),
    *(f"dots-{count}" for count in range(1, 11)),
    *("circle", "square", "triangle", "star", "heart"),
    *("diamond", "oval", "rectangle", "moon", "cross"),
)


Picture = Annotated[str | None, Meta(description="One emoji, or a drawing's name.")]


class Face(Struct, frozen=True):
    """What one card shows: a word, a picture or both."""

    word: str | None = None
    picture: Picture = None


class DeckCard(Struct, frozen=True):
    """What the cards of one rank show. With `matches`, `word` and `picture` are for clubs."""

    word: str
    picture: Picture = None
    matches: Annotated[
        tuple[Face, ...],
        Meta(description="None, or for diamonds, or for diamonds, hearts and spades."),
    ] = ()

    @property
    def faces(self) -> tuple[Face, ...]:
        """In the order of the suits."""
        return (Face(self.word, self.picture), *self.matches)


class Deck(Struct, frozen=True):
    """Words to show in place of ranks. Moves and events still name ranks."""

    title: str
    language: Annotated[str, Meta(description="Of the words, as a tag such as `es-MX`.")]
    cards: Annotated[tuple[DeckCard, ...], Meta(description="For the ranks 2, 3, 4 and so on.")]
    question: Annotated[str | None, Meta(description="How to ask, with `{word}` in it.")] = None
    match_language: Annotated[
        str | None, Meta(description="Of the matches. Null if it is `language`.")
    ] = None

    @property
    def has_matches(self) -> bool:
        return bool(self.cards[0].matches)

    @property
    def rules(self) -> dict[str, int]:
        """The house rules that follow from the deck."""
        rules = {"rank_count": len(self.cards)}
        if self.has_matches:
            rules["suit_count"] = len(self.cards[0].faces)
        if rules.get("suit_count") == 2:
            rules["book_size"] = 2
        return rules

    def face(self, rank: Rank, suit: Suit | None) -> Face:
        """What a card shows. Without a suit, or without matches, that is the rank's `word`."""
        faces = self.cards[RANK_INDEX[rank]].faces
        return faces[SUITS.index(suit)] if suit and self.has_matches else faces[0]
