from contextlib import contextmanager

from gofish.store.base import Change, SavedGame
from tests.support.servers import wait_until

LATER = 2**33


def change(game_id="A", revision=1, last_seq=1, entry=b"entry", expires_at=LATER, format=1):
    record = SavedGame(game_id, format, revision, expires_at, b"\0" + entry)
    return Change(record, last_seq, entry)


def owned(game_id, **fields):
    made = change(game_id, **fields)
    return made._replace(record=made.record._replace(room_id="room:R"))


@contextmanager
def waiting(store, game_id):
    """The silent bell of someone who has read the game."""
    with store.waiters.bell(game_id) as bell:
        wait_until(bell.is_set)  # the watcher cannot know what they have read, so it rings
        store.load(game_id, now=0)
        bell.clear()
        yield bell
