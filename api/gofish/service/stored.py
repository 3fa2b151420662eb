"""The stored form of a table and its log: MessagePack, under a format number.

A new field with a default needs no migration. For any other change, raise FORMAT and convert the
older formats in `gofish/migration.py`.

What the computers remember is only a cache. It is saved with a fingerprint of its shape, and under
any other fingerprint it is thrown away and heard again from the log.

A finished game is packed: its log moves into its document, and the document is compressed.
"""

import zlib
from collections.abc import Iterable
from operator import attrgetter

import msgspec
from msgspec import Raw, inspect, msgpack
from msgspec.structs import replace

from gofish.computers.knowledge.heard import HEARD_VERSION, Heard
from gofish.game.cards import CARDS, Card
from gofish.game.events import PlayEvent
from gofish.refusals import Refusal
from gofish.service import columns, compression
from gofish.store.base import ROOM_PREFIX, Change, Result, SavedGame
from gofish.tables.events import Event, LogItem
from gofish.tables.results import new_results
from gofish.tables.table import PackedPart, Storage, Table

FORMAT = 4


class Damaged(Exception):
    """What is stored cannot be what we saved."""


def _shape(kind: inspect.Type) -> str:
    if isinstance(kind, inspect.StructType):
        return str([(field.name, _shape(field.type)) for field in kind.fields])
    if isinstance(kind, inspect.CollectionType):
        return f"[{_shape(kind.item_type)}]"
    return type(kind).__name__


MEMORY_SHAPE = zlib.crc32(f"{HEARD_VERSION} {_shape(inspect.type_info(Heard))}".encode())


def _card(_: type, code: int) -> Card:
    return CARDS[code]


_encode = msgpack.Encoder(enc_hook=attrgetter("code")).encode
_decode_table = msgpack.Decoder(Table, dec_hook=_card).decode
_decode_fields = msgpack.Decoder(dict[str, Raw]).decode
_decode_items = msgpack.Decoder(list[LogItem], dec_hook=_card).decode
_UNREADABLE = (msgspec.DecodeError, zlib.error, IndexError)  # the last from an unknown card


def to_change(table: Table) -> Change:
    storage, shape = table.storage, MEMORY_SHAPE if table.heard.hands else 0
    in_document = Storage(storage.active_at, shape, storage.packed)
    document = _encode(replace(table, storage=in_document, unsaved=[], counted=[], changed=False))
    if storage.packed:
        document = compression.compress(document)
    room_id = ROOM_PREFIX + table.room.id if table.room else None
    record = SavedGame(
        table.id, FORMAT, storage.revision + 1, storage.expires_at, document, room_id
    )
    entry = _encode(table.unsaved) if table.unsaved else None
    if not table.room:
        return Change(record, table.version, entry)
    results = [Result(*key, amount) for key, amount in new_results(table).items()]
    return Change(record, table.version, entry, results)


def to_table(record: SavedGame) -> Table:
    """Before computers may play at this table, see whether it `has_forgotten`."""
    check_format(record.format)
    if record.format < FORMAT:
        raise Damaged(f"it is still in format {record.format}")
    try:
        document = record.document
        if compression.is_compressed(document):
            document = compression.decompress(document)
        table = _with_memory(document) or _without_memory(document)
    except _UNREADABLE as error:
        raise Damaged(f"its document cannot be read ({error})") from error
    storage = table.storage
    storage.revision, storage.expires_at = record.revision, record.expires_at
    storage.memory_shape = 0
    return table


def _with_memory(document: bytes) -> Table | None:
    try:
        table = _decode_table(document)
    except msgspec.ValidationError:
        return None
    return table if table.storage.memory_shape == MEMORY_SHAPE or not table.heard.hands else None


def _without_memory(document: bytes) -> Table:
    return _decode_table(_encode({**_decode_fields(document), "heard": Heard.nothing(0)}))


def has_forgotten(table: Table) -> bool:
    return not table.heard.hands and table.status == "playing"


def remember(table: Table, events: Iterable[Event]) -> None:
    """Rebuild what the computers remember, from all the game's events."""
    of_play = [event for event in events if isinstance(event, PlayEvent)]
    table.heard = Heard.nothing(len(table.seats)).after(of_play, table.rules)


def to_items(format_number: int, entry: bytes) -> list[LogItem]:
    check_format(format_number)
    try:
        return _decode_items(entry)
    except _UNREADABLE as error:
        raise Damaged(f"a row of its log cannot be read ({error})") from error


def to_log(entries: Iterable[tuple[int, bytes]], after: int, up_to: int) -> list[LogItem]:
    """The items of these entries, which must hold every event in this range."""
    items = [item for entry in entries for item in to_items(*entry)]
    _check_whole(items, after, up_to)
    return items


def pack_into(table: Table, entries: Iterable[tuple[int, bytes]]) -> None:
    """Add to a finished table the log entries that follow what it has packed."""
    items = [item for entry in entries for item in to_items(*entry)]
    last_seq = items[-1].events[-1].seq
    _check_whole(items, table.storage.packed_to, last_seq)
    table.storage.packed += (PackedPart(FORMAT, last_seq, columns.pack(_encode(items))),)
    table.heard = Heard.nothing(0)  # no computer plays here again


def packed_entries(table: Table, after: int) -> list[tuple[int, bytes]]:
    """The packed parts that hold events since `after`, as log entries."""
    parts = [part for part in table.storage.packed if part.last_seq > after]
    try:
        return [(part.format, columns.unpack(part.columns)) for part in parts]
    except _UNREADABLE as error:
        raise Damaged(f"its packed log cannot be read ({error})") from error


def _check_whole(items: list[LogItem], after: int, up_to: int) -> None:
    reached = after
    for item in items:
        if item.events[0].seq > reached + 1:
            break
        reached = max(reached, item.events[-1].seq)
    if reached < up_to:
        raise Damaged(f"its log lacks event {reached + 1}")


def check_format(format_number: int) -> None:
    if format_number > FORMAT:
        raise Refusal(
            "newer_format",
            f"A newer release of gofish saved this (format {format_number}; this server "
            f"reads up to {FORMAT}). It is untouched, and opens once the server is upgraded.",
        )
