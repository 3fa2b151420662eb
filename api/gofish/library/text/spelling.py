"""Which cards some typed words name."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product

from gofish.computers.coach import words
from gofish.game.cards import RANK_INDEX, RANKS, SUIT_SIGNS, SUITS, Rank, Suit
from gofish.library.text.names import Json, Names
from gofish.tables.card_names import ANIMAL_FAMILIES
from gofish.tables.deck import Deck

# For each way of simplifying a word, the cards that each simplified word names
_Spelt = list[tuple[Callable[[str], str], dict[str, list[Json]]]]


def key_of(text: str) -> str:
    """Without what people type differently: case, accents, spaces, and the marks of a sentence."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.sub(r"""[\s\u0300-\u036f\ufe0f'’"“”]""", "", letters).strip(",.:;!?¿¡。")


def _exactly(text: str) -> str:
    return "".join(unicodedata.normalize("NFC", text).split()).strip('"')


def _singular(text: str) -> str:
    return key_of(text).removesuffix("s")


def _rank_words(rank: Rank) -> set[str]:
    one = words.PLAYING_CARDS.some(1, rank).split()[1]
    return {rank.lower(), f"{rank.lower()}s", one, f"{one}s", words.plural(rank)}


_RANK_CALLED = {word: rank for rank in RANKS for word in _rank_words(rank)}
_CARD_CALLED = {
    f"{word}{joint}{sign}": {"rank": rank, "suit": suit}
    for word, rank in _RANK_CALLED.items()
    for suit in SUITS
    for sign in (suit, suit.removesuffix("s"), SUIT_SIGNS[suit])
    for joint in ("", "of")
}
_ALSO_CALLED = {
    "Sister": "daughter",
    "Brother": "son",
    "Grandma": "grandmother",
    "Grandpa": "grandfather",
}


class Spelling:
    """For one viewer at one table."""

    def __init__(self, game: Json, names: Names) -> None:
        self._game, self._names = game, names

    def cards(self, text: str) -> list[Json]:
        """Those that it could mean, the player's own first. A bare rank has no suit."""
        key = key_of(text)
        if not self._names.deck:
            if self._names.members and key in _CARD_CALLED:
                return [_CARD_CALLED[key]]
            return [{"rank": _RANK_CALLED[key]}] if key in _RANK_CALLED else []
        for number, card in enumerate(self._numbered, 1):
            if key == f"#{number}":
                return [card]
        for spelled, called in self._in_deck:
            if cards := called.get(spelled(text)):
                return [card for card in cards if card in self._numbered] or cards
        return []

    @cached_property
    def _numbered(self) -> list[Json]:
        """The cards that the view shows with numbers."""
        ask = self._game["legal"]["ask"]
        return self._names.in_order((ask and ask["cards"]) or self._game["hand"])

    @cached_property
    def _in_deck(self) -> _Spelt:
        """The strictest spelling first, since B and b may be two cards."""
        deck = self._names.deck
        assert deck
        ranks, suits = RANKS[: len(deck.cards)], SUITS[: self._game["rules"]["suit_count"]]
        tables: _Spelt = []
        for spelled in (_exactly, key_of, _singular):
            called: dict[str, list[Json]] = {}
            for rank, suit in product(ranks, suits):
                for key in {spelled(name) for name in self._called(deck, rank, suit)} - {""}:
                    called.setdefault(key, []).append({"rank": rank, "suit": suit})
            tables.append((spelled, called))
        return tables

    def _called(self, deck: Deck, rank: Rank, suit: Suit) -> Iterator[str]:
        face, heading = self._names.face(rank, suit), deck.cards[RANK_INDEX[rank]].heading
        for word in {face, _ALSO_CALLED.get(face, face)} if deck is ANIMAL_FAMILIES else {face}:
            yield word
            if heading:
                yield from (f"{heading} {word}", f"{word} {heading}", f"{word} of {heading}")
