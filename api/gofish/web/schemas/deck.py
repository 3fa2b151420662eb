"""The `deck` of a new game. Every error names the card at fault."""

from typing import Any

from marshmallow import ValidationError, fields, post_load, validates

from gofish.tables.deck import DRAWINGS, MAX_CARDS, MIN_CARDS, Deck, DeckCard
from gofish.web import text
from gofish.web.fields import Items, Line, Text
from gofish.web.schemas.common import Body

MAX_WORD = 32
PLACE = "{word}"


class DeckCardRequest(Body):
    word = Line(1, MAX_WORD, "A word or a short phrase, in any script.", required=True)
    picture = Text(1, 32, f"One emoji, or one of these drawings: {', '.join(DRAWINGS)}.")

    @validates("picture")
    def check_picture(self, picture: str, **_: Any) -> None:
        if picture not in DRAWINGS and not text.is_one_emoji(picture):
            raise ValidationError("Must be one emoji, or a drawing such as otter, red or dots-3.")

    @post_load
    def make_card(self, data: dict[str, Any], **_: Any) -> DeckCard:
        return DeckCard(**data)


class _Cards(Items):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[Any]:
        try:
            cards: list[DeckCard] = super()._deserialize(value, *args, **kwargs)
            _check_repeats(cards)
        except ValidationError as error:
            if not isinstance(by_place := error.messages, dict):
                raise
            named = {_name(place, value[place]): said for place, said in by_place.items()}
            raise ValidationError(named) from None
        return cards


def _check_repeats(cards: list[DeckCard]) -> None:
    words = [card.word.casefold() for card in cards]
    if repeats := {
        place: [f"Card {words.index(word) + 1} has this word already."]
        for place, word in enumerate(words)
        if words.index(word) < place
    }:
        raise ValidationError(repeats)


def _name(place: int, card: Any) -> str:
    word = card.get("word") if isinstance(card, dict) else None
    shown = text.clean(word)[:MAX_WORD] if isinstance(word, str) else ""
    return f"card {place + 1}" + (f" ({shown})" if shown and not text.has_controls(shown) else "")


class DeckRequest(Body):
    """Words to play with. It sets `rank_count`, and its nth card labels the nth rank."""

    title = Line(1, 60, "What the deck is called.", required=True)
    language = Text(
        2,
        35,
        "Of the words, for speaking them.",
        "characters: a language tag such as `en` or `pt-BR`",
        "^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*$",
        required=True,
    )
    question = Line(1, 80, f"How to ask, such as `Have you got {PLACE}?`.")
    cards = _Cards(
        fields.Nested(DeckCardRequest),
        MIN_CARDS,
        MAX_CARDS,
        "cards",
        "One for each rank. No word may come twice.",
        required=True,
    )

    @validates("question")
    def check_question(self, question: str, **_: Any) -> None:
        if PLACE not in question:
            raise ValidationError(f"Must have {PLACE} in it, where the card's word goes.")

    @post_load
    def make_deck(self, data: dict[str, Any], **_: Any) -> Deck:
        return Deck(cards=tuple(data.pop("cards")), **data)
