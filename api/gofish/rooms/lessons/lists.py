"""A class's lists of words. One is in its setup, and each of the others is a part of its room."""

from collections.abc import Callable, Mapping
from hashlib import sha256

from msgspec import Struct, msgpack
from msgspec.structs import asdict, replace

from gofish.game.rules import Setting, VariantName
from gofish.refusals import Refusal, bad_field
from gofish.rooms.lessons.lesson import MAX_LISTS, Lesson, WordList
from gofish.rooms.room import PHOTO_PART
from gofish.tables.deck import Deck

Parts = dict[str, bytes | None]  # to add or, with None, to delete


class Choice(Struct, frozen=True):
    """What a class plays."""

    variant: VariantName = "classic"
    rules: Mapping[str, Setting] = {}
    deck: Deck | None = None
    pictures: bool = False


def in_use(lesson: Lesson) -> WordList | None:
    """Its id comes from its content, so a list that is sent twice is kept once."""
    if not (deck := lesson.setup.deck):
        return None
    return WordList(sha256(_encode(lesson)).hexdigest()[:12], deck.title, len(deck.cards))


def play(lesson: Lesson, choice: Choice) -> Parts:
    """Put away the list in use, and take up this choice."""
    before, content, photos = in_use(lesson), _encode(lesson), _photos_in_use(lesson)
    lesson.setup, lesson.only_rows = replace(lesson.setup, **asdict(choice)), []
    if (now := in_use(lesson)) == before:
        return {}
    parts = _take_out(lesson, now.id) if now else {}
    if before:
        lesson.lists.append(before)
        lesson.list_photos[before.id] = sorted(photos)
        parts[_key(before.id)] = content
    if len(lesson.lists) + bool(now) > MAX_LISTS:
        raise Refusal("too_many_lists", f"A lesson keeps {MAX_LISTS} lists. Drop one first.")
    return parts


def play_kept(lesson: Lesson, list_id: str, read: Callable[[str], bytes | None]) -> Parts:
    if (now := in_use(lesson)) and now.id == list_id:
        return {}
    if not (content := read(_key(list_id))):
        raise bad_field("list", "No list has this id. Get the lesson to see its `lists`.")
    return play(lesson, msgpack.decode(content, type=Choice))


def drop(lesson: Lesson, list_id: str) -> Parts:
    """Only a list that has been put away. A round in play may still show its photos."""
    if (now := in_use(lesson)) and now.id == list_id:
        raise bad_field("drop_list", "This list is in use. Choose other words first.")
    parts = _take_out(lesson, list_id)
    return parts if lesson.playing else parts | drop_photos(lesson)


def drop_photos(lesson: Lesson) -> Parts:
    """Those of dropped lists, unless another list names them."""
    dropped = lesson.list_photos.keys() - {each.id for each in lesson.lists}
    unused = {photo for each in dropped for photo in lesson.list_photos.pop(each)}
    unused.difference_update(_photos_in_use(lesson), *lesson.list_photos.values())
    return dict.fromkeys([PHOTO_PART + each for each in unused])


def _photos_in_use(lesson: Lesson) -> set[str]:
    return lesson.setup.deck.photos if lesson.setup.deck else set()


def _take_out(lesson: Lesson, list_id: str) -> Parts:
    lesson.lists = [each for each in lesson.lists if each.id != list_id]
    return {_key(list_id): None}


def _key(list_id: str) -> str:
    return f"list/{list_id}"


def _encode(lesson: Lesson) -> bytes:
    setup = lesson.setup
    choice = Choice(setup.variant, setup.rules, setup.deck, setup.pictures)
    return msgpack.encode(choice, order="deterministic")
