"""Whether more workers make a move dearer: the same tables of four, on few workers and on many."""

import asyncio
import signal
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, closing, contextmanager
from statistics import median

import psycopg

from benchmarks.followers import Network
from benchmarks.measure import cpu_seconds, ms, postgres_cpu_seconds, process_cpu_seconds, report
from benchmarks.multiplayer import Hall
from tests.support.postgres import Postgres, backends
from tests.support.redis import Redis
from tests.support.servers import Server

FEW, MANY = 2, 16
TABLES = 100
PACE = 80  # moves a second, which the slowest side can keep up with
SECONDS = 4
ROUNDS = 5


@contextmanager
def _server(postgres: Postgres, workers: int, redis: Redis | None) -> Iterator[Server]:
    flags = ["--database-connections", "3", *(["--redis", redis.url] if redis else [])]
    with Server(postgres.new_database(), "--workers", "1", *flags) as server:
        # One by one: sixteen that start together on two cores can outlast gunicorn's patience.
        while len(server.workers) < workers:
            _add_worker(server)
        yield server


def _add_worker(server: Server) -> None:
    before = len(server.workers)
    server.process.send_signal(signal.SIGTTIN)
    while len(backends(server.database)) <= before:  # each connects once it has started
        time.sleep(0.3)


def _following(server: Server, redis: Redis | None) -> int:
    """How many of its workers follow some game."""
    if redis:
        return sum(int(each["sub"]) > 1 for each in redis.client.client_list())
    listening = "query = 'LISTEN gofish' AND datname = current_database()"
    with psycopg.connect(server.database) as db:
        return len(db.execute(f"SELECT 1 FROM pg_stat_activity WHERE {listening}").fetchall())


async def _costs(hall: Hall, server: Server, redis: Redis | None) -> list[float]:
    """The CPU for a move: the workers', the database's and Redis's."""

    def used() -> tuple[float, ...]:
        in_redis = process_cpu_seconds(redis.process.pid) if redis else 0
        return cpu_seconds(server), postgres_cpu_seconds(server.database), in_redis

    hall.latencies.clear()
    before = used()
    await hall.play(SECONDS, PACE)
    await hall.rest()
    return [(end - start) / len(hall.latencies) for start, end in zip(before, used(), strict=True)]


async def _rounds(sides: list[tuple[Server, Redis | None]]) -> list[list[list[float]]]:
    """Each side's costs in each round. The sides take turns, after a round to warm up."""
    async with AsyncExitStack() as stack:
        halls = []
        for server, redis in sides:
            halls.append(Hall(stack.enter_context(closing(Network(server.port))), Network.stream))
            await stack.enter_async_context(halls[-1].seated(TABLES))
            await _costs(halls[-1], server, redis)
        rounds = [
            [await _costs(hall, *side) for hall, side in zip(halls, sides, strict=True)]
            for _ in range(ROUNDS)
        ]
        for server, redis in sides:
            assert _following(server, redis) == len(server.workers), "a worker follows no game"
        return rounds


def few_and_many(with_redis: bool) -> None:
    with ExitStack() as stack:
        postgres, sides = stack.enter_context(Postgres(durable=True)), []
        for workers in (FEW, MANY):
            redis = stack.enter_context(Redis()) if with_redis else None
            sides.append((stack.enter_context(_server(postgres, workers, redis)), redis))
        rounds = asyncio.run(_rounds(sides))
    ratios = [many[0] / few[0] for few, many in rounds]
    report(
        f"CPU for a move, {MANY} workers / {FEW}, by {'Redis' if with_redis else 'NOTIFY'}",
        f"{median(ratios):.2f}",
        f"rounds {min(ratios):.2f} to {max(ratios):.2f}",
    )
    for workers, costs in zip((FEW, MANY), zip(*rounds, strict=True), strict=True):
        own, database, in_redis = (ms(median(each)) for each in zip(*costs, strict=True))
        report(f"  {workers} workers", own, f"the database {database}, Redis {in_redis}")
