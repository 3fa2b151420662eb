"""What a finished game adds to the database, indexes and half-empty pages included."""

import sqlite3
import time
from contextlib import closing

import psycopg

from benchmarks.clients import classic_games, drive
from benchmarks.measure import DATABASES, report
from benchmarks.release import today_and_release
from gofish.tables.packing import DELAY_SECONDS
from tests.support.servers import Server

BATCHES = 4
GAMES = 128  # in a batch


def _bytes_used(url: str) -> int:
    """The pages that hold anything. Empty ones are used again, so they are no game's cost."""
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as file:
            sql = "SELECT * FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
            [(pages, empty, size)] = file.execute(sql)
        return int((pages - empty) * size)
    with psycopg.connect(url, autocommit=True) as db:
        db.execute("VACUUM")  # as autovacuum would; it frees room, and moves nothing
        both = "SELECT pg_total_relation_size('games') + pg_total_relation_size('game_log')"
        [(size,)] = db.execute(both)
    return int(size)


def _growth_per_game(server: Server) -> float:
    """Counted from the second batch, since the first also makes the room that play needs."""
    sizes = []
    for _ in range(BATCHES):
        drive(server.port, classic_games(GAMES), seconds=120)
        time.sleep(DELAY_SECONDS + 0.5)
        sizes.append(_bytes_used(server.database))
    return (sizes[-1] - sizes[0]) / (GAMES * (BATCHES - 1))


def on_both() -> None:
    for database in DATABASES:
        with today_and_release(database) as servers:
            today, release = map(_growth_per_game, servers)
        detail = f"the release {release:,.0f}"
        report(f"bytes for a finished classic game, {database}", f"{today:,.0f}", detail)
