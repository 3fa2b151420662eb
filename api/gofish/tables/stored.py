"""The stored form of a table and its log: MessagePack, under a format number.

A new field with a default needs no migration, but raise FORMAT so that an older release leaves
such games alone. For any other change, also convert the older formats here.
"""

import msgspec
from msgspec.structs import replace

from gofish.game.cards import CARDS, Card
from gofish.store.base import Change, SavedGame
from gofish.tables.events import LogItem
from gofish.tables.refusals import Refusal
from gofish.tables.table import Table

FORMAT = 1


def _card_code(card: Card) -> int:
    return card.code


def _card(_: type, code: int) -> Card:
    return CARDS[code]


_encode = msgspec.msgpack.Encoder(enc_hook=_card_code).encode
_decode_table = msgspec.msgpack.Decoder(Table, dec_hook=_card).decode
_decode_items = msgspec.msgpack.Decoder(list[LogItem], dec_hook=_card).decode


def to_change(table: Table) -> Change:
    document = _encode(replace(table, revision=0, unsaved=[]))
    record = SavedGame(table.id, FORMAT, table.revision + 1, table.expires_at, document)
    return Change(record, table.version, _encode(table.unsaved) if table.unsaved else None)


def to_table(record: SavedGame) -> Table:
    _check_format(record.format)
    table = _decode_table(record.document)
    table.revision = record.revision
    return table


def to_items(format_number: int, entry: bytes) -> list[LogItem]:
    _check_format(format_number)
    return _decode_items(entry)


def _check_format(format_number: int) -> None:
    if format_number > FORMAT:
        raise Refusal(
            "newer_format",
            f"A newer release of gofish saved this game (format {format_number}; this server "
            f"reads up to {FORMAT}). The game is untouched, and opens once the server is upgraded.",
        )
