"""Waiting for any of many games to change. It tells only versions, so it needs no token."""

import time
from collections.abc import Callable, Mapping
from math import inf
from typing import Annotated

from msgspec import Meta, Struct

from gofish.saving import stored
from gofish.saving.repository import Repository
from gofish.store.base import SavedGame
from gofish.tables import clock, keys
from gofish.tables.refusals import Refusal
from gofish.tables.table import Table

MAX_GAMES = 200
# A client that is ahead of its game, as after a restored backup, has no news to wait for. It is
# still held for a moment, since one that does not notice would ask again without a pause.
AHEAD_SECONDS = 1.5

# Gives a table as it is now, with any overdue timeout applied.
Load = Callable[[str], Table]


class Changes(Struct):
    """Which of the games have changed. Each id is spelled as it was sent."""

    changed: Annotated[dict[str, int], Meta(description="The `version` that each has now.")]
    gone: Annotated[list[str], Meta(description="Expired, deleted or never there.")]
    unreadable: Annotated[
        list[str], Meta(description="Damaged or in a newer format. These do not end the wait.")
    ]


def watch(
    repository: Repository, load: Load, versions: Mapping[str, int], seconds: float
) -> Changes:
    ids = {typed: keys.read_id(typed) for typed in versions}
    real = list({game_id for game_id in ids.values() if game_id})
    waiters, give_up = repository.store.waiters, time.monotonic() + seconds
    with waiters.bell(*real if seconds else ()) as bell:
        while True:
            bell.clear()  # before the read, so that an event just after it still rings
            now_at, next_due = _look(repository, load, real)
            changes = _compare(versions, ids, now_at)
            if changes.gone or any(now > versions[typed] for typed, now in changes.changed.items()):
                return changes
            if changes.changed:
                give_up = min(give_up, time.monotonic() + AHEAD_SECONDS)
            left = give_up - time.monotonic()
            if left <= 0 or waiters.closed:
                return changes
            bell.wait(min(left, next_due - repository.now() + 0.001))


def _look(
    repository: Repository, load: Load, ids: list[str]
) -> tuple[dict[str, int | None], float]:
    """Each game's version, or None if unreadable, and when time alone next changes one."""
    versions: dict[str, int | None] = {}
    next_due = inf
    for record in repository.load_many(ids):
        table = _as_of_now(repository, load, record)
        versions[record.id] = table.version if table else None
        if table:
            next_due = min(next_due, table.deadline or inf, table.expires_at)
    return versions, next_due


def _as_of_now(repository: Repository, load: Load, record: SavedGame) -> Table | None:
    try:
        table = stored.to_table(record)
        if clock.is_overdue(table, repository.now()):
            return load(table.id)
        return table
    except (Refusal, stored.Damaged):
        return None


def _compare(
    versions: Mapping[str, int], ids: dict[str, str | None], now_at: dict[str, int | None]
) -> Changes:
    changes = Changes({}, [], [])
    for typed, game_id in ids.items():
        if game_id is None or game_id not in now_at:
            changes.gone.append(typed)
        elif (version := now_at[game_id]) is None:
            changes.unreadable.append(typed)
        elif version != versions[typed]:
            changes.changed[typed] = version
    return changes
