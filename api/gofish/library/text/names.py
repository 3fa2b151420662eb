"""What one viewer calls the players and the cards."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import convert

from gofish.game.cards import CARD
from gofish.game.rules import Rules
from gofish.library.text.safe import quoted
from gofish.tables.card_names import CardNames
from gofish.tables.deck import Deck

Json = dict[str, Any]

# One word, or "Player 2". Any other name is put in quotes, so that it cannot pass for a sentence.
_PLAIN_NAME = re.compile(r"\w+([.'-]\w+)*( \d+)?")
_OUR_WORDS = ("you", "your", "nobody", "someone")


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = items
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}{'' if count == 1 else 's'}"


def plain_name(name: str) -> str:
    is_plain = _PLAIN_NAME.fullmatch(name) and name.casefold() not in _OUR_WORDS
    return name if is_plain else quoted(name)


class Names(CardNames):
    def __init__(self, game: Json) -> None:
        rules, deck = convert(game["rules"], Rules), convert(game.get("deck"), Deck | None)
        super().__init__(game["variant"], rules, deck, bool(game.get("pictures")))
        self.you: int | None = game["you"]
        self._players: list[str] = [player["name"] for player in game["players"]]
        self._uses = Counter(name.casefold() for name in self._players)

    def player(self, seat: int) -> str:
        if seat == self.you:
            return "you"
        name = self._players[seat]
        is_shared = self._uses[name.casefold()] > 1
        return plain_name(name) + (f" (seat {seat})" if is_shared else "")

    def subject(self, seat: int) -> str:
        """At the start of a sentence."""
        if seat >= len(self._players):  # `drop_open` has taken the seat away since
            return "Someone"
        return "You" if seat == self.you else self.player(seat)

    def quoted(self, text: str) -> str:
        """Safe for a terminal."""
        return quoted(text)

    def cards(self, cards: Sequence[Json]) -> str:
        faces = [self.card(card["rank"], card["suit"]) for card in self.in_order(cards)]
        return (", " if self.deck or self.members else " ").join(faces)

    def in_order(self, cards: Sequence[Json]) -> list[Json]:
        """By rank, unless that would show what matches what."""
        if not self.matching:
            return sorted(cards, key=lambda card: CARD[card["rank"], card["suit"]].order)
        return sorted(cards, key=lambda card: self.face(card["rank"], card["suit"]))

    def wanted(self, ask: Json) -> str:
        """What an ask, a question or a hint's move is for."""
        rank = ask["rank"]
        if self.members:
            return self.one(rank, ask["suit"])
        if self.matching:
            return f"the match for {self.card(rank, ask.get('suit'))}"
        return self.some(ask["count"], rank) if ask.get("count") else self.rank(rank)
