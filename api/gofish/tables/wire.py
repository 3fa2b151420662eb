"""Answers as JSON."""

from msgspec import Raw, json

from gofish.game.cards import CARDS

_CARD_JSON = {card: Raw(json.encode({"rank": card.rank, "suit": card.suit})) for card in CARDS}
encode = json.Encoder(enc_hook=_CARD_JSON.__getitem__).encode
