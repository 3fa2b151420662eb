"""What the cards of one table are called in English: by its deck, its pictures or their ranks."""

from gofish.computers.coach import words
from gofish.game.cards import RANK_INDEX, Rank, Suit
from gofish.game.rules import Rules
from gofish.game.variants import asking
from gofish.tables.deck import ANIMALS, DRAWINGS, FAMILY_ANIMALS, Deck, DeckCard, Face

# The members of our own families, in the order of the suits
_FIRST, *_OTHERS = ("Mother", "Father", "Sister", "Brother", "Grandma", "Grandpa")
ANIMAL_FAMILIES = Deck(
    "Animal families",
    "en",
    tuple(
        [DeckCard(_FIRST, None, tuple(map(Face, _OTHERS)), each.title()) for each in FAMILY_ANIMALS]
    ),
)


class CardNames(words.PlayingCards):
    def __init__(self, variant: str, rules: Rules, deck: Deck | None, pictures: bool) -> None:
        self.members = asking(rules).names_card
        self.deck = deck or (_animals(variant, rules) if pictures else None)
        self.matching = bool(self.deck and self.deck.has_matches and not self.members)

    def quoted(self, text: str) -> str:
        return f'"{text}"'

    def face(self, rank: Rank, suit: Suit | None = None) -> str:
        """What is on a card, as its holder would type it."""
        if not self.deck:
            return f"{rank} of {suit}" if self.members and suit else rank
        face = self.deck.face(rank, suit)
        return face.word or face.picture or ""

    def card(self, rank: Rank, suit: Suit | None = None) -> str:
        """Such as `Q`, `Q of hearts`, `"un pato"` or `"went" of "go"`."""
        if not self.deck:
            return self.face(rank, suit)
        face, family = self.deck.face(rank, suit), self._family(rank)
        if self.deck is ANIMAL_FAMILIES:
            return f"{face.word} {family}"
        picture = "picture of " if not face.word and face.picture in DRAWINGS else ""
        return picture + self.quoted(self.face(rank, suit)) + (f" of {family}" if family else "")

    def one(self, rank: Rank, suit: Suit | None) -> str:
        if self.deck:
            return self.card(rank, suit)
        return super().one(rank, suit if self.members else None)

    def some(self, count: int, rank: Rank, own: Suit | None = None) -> str:
        if not self.deck:
            return super().some(count, rank)
        number, cards = words.number(count), "card" if count == 1 else "cards"
        if family := self._family(rank):
            return f"{number} {family} {cards}"
        if own and self.deck.has_matches:
            return f"{'a' if count == 1 else number} {cards} like {self.card(rank, own)}"
        return self.card(rank) if count == 1 else f"{number} of {self.card(rank)}"

    def rank(self, rank: Rank, own: Suit | None = None) -> str:
        if not self.deck:
            return super().rank(rank)
        if family := self._family(rank):
            return f"{family} cards" if self.deck is ANIMAL_FAMILIES else family
        if own and self.deck.has_matches:
            return f"cards like {self.card(rank, own)}"
        return self.card(rank)

    def _family(self, rank: Rank) -> str | None:
        heading = self.deck.cards[RANK_INDEX[rank]].heading if self.deck else None
        return self.quoted(heading) if heading and self.deck is not ANIMAL_FAMILIES else heading


def _animals(variant: str, rules: Rules) -> Deck | None:
    """What a picture game shows. Backstab Fish keeps its ranks, as it takes no deck."""
    if variant == "backstab":
        return None
    if asking(rules).names_card:
        return ANIMAL_FAMILIES if rules.rank_count <= len(FAMILY_ANIMALS) else None
    return Deck("Animals", "en", tuple(map(DeckCard, ANIMALS[: rules.rank_count])))
