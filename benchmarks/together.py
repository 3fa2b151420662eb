"""What playing together costs: tables of four, a crowd of spectators, and a restart under load."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from math import inf
from statistics import median, quantiles

from benchmarks.clients import classic_players, drive
from benchmarks.followers import Network, Way
from benchmarks.measure import (
    DATABASES,
    cpu_seconds,
    ms,
    postgres_cpu_seconds,
    report,
    resident_bytes,
)
from benchmarks.multiplayer import SEATS, Crowd, Hall, running
from tests.support.servers import Server

ROUNDS = 3
BUSY_TABLES = 6
PEOPLE = 3000
PACE = 250  # moves a second
PACE_AT_RESTART = 25  # so few that their own backlog is not what they wait for
STEADY_SECONDS = 8
SPECTATORS = 1000

WAYS: dict[str, Way] = {"by stream": Network.stream, "by long poll": Network.poll}


@contextmanager
def _serving(database: str) -> Iterator[Server]:
    with (
        DATABASES[database]() as new_database,
        Server(new_database(), "--max-waiting", str(11 * SPECTATORS)) as server,
    ):
        yield server


def _solo_cost(server: Server) -> float:
    before = cpu_seconds(server)
    moves = len(drive(server.port, classic_players(), seconds=1).latencies)
    return (cpu_seconds(server) - before) / moves


async def _cost_among_four(
    server: Server, way: Way, tables: int, seconds: float, pace: float | None
) -> float:
    with closing(Network(server.port)) as network:
        hall = Hall(network, way)
        async with hall.seated(tables):
            before = cpu_seconds(server)
            await hall.play(seconds, pace)
            await hall.rest()
            return (cpu_seconds(server) - before) / len(hall.latencies)


def _report_costs(side: str, rounds: list[tuple[float, float]]) -> None:
    ratios = [together / solo for together, solo in rounds]
    detail = " and ".join(ms(median(costs)) for costs in zip(*rounds, strict=True))
    if len(rounds) > 1:
        detail += f"; rounds {min(ratios):.1f} to {max(ratios):.1f}"
    report(f"  {side}", f"{median(ratios):.1f}", detail)


def busy_tables(database: str) -> None:
    report(f"CPU for a move among four / a solo move, {database}", "", f"{BUSY_TABLES} busy tables")
    with _serving(database) as server:
        rounds: dict[str, list[tuple[float, float]]] = {name: [] for name in WAYS}
        _solo_cost(server)  # warm up
        for _ in range(ROUNDS):
            for name, way in WAYS.items():
                together = asyncio.run(_cost_among_four(server, way, BUSY_TABLES, 1.5, None))
                rounds[name].append((together, _solo_cost(server)))
    for name, each in rounds.items():
        _report_costs(name, each)


def many_tables() -> None:
    detail = f"{PEOPLE:,} people, asked for {PACE} moves a second"
    report("CPU for a move among four / a solo move, SQLite", "", detail)
    with _serving("SQLite") as server:
        solo = median(_solo_cost(server) for _ in range(ROUNDS))
        together = asyncio.run(_cost_among_four(server, Network.stream, PEOPLE // SEATS, 6, PACE))
    _report_costs("by stream", [(together, solo)])


async def _cost_before_a_crowd(server: Server, way: Way, size: int, moves: int) -> float:
    with closing(Network(server.port)) as network:
        crowd = Crowd(network, way, size)
        async with crowd.gathered():
            await _until_idle(server)
            before = cpu_seconds(server)
            for _ in range(moves):
                await crowd.move()
                await _until_idle(server)  # asking again is part of a long poll's cost
            return (cpu_seconds(server) - before) / moves


async def _until_idle(server: Server) -> None:
    while True:
        before = cpu_seconds(server)
        await asyncio.sleep(0.3)
        if cpu_seconds(server) - before < 0.025:
            return


def spectators(database: str) -> None:
    report(f"CPU for a move before {SPECTATORS:,} spectators, {database}", "")
    with _serving(database) as server:
        costs = {}
        for name, way in WAYS.items():
            costs[way] = asyncio.run(_cost_before_a_crowd(server, way, SPECTATORS, moves=4))
            report(f"  {name}", ms(costs[way]))
        if database != "SQLite":  # the database has no part in what a larger crowd adds
            return
        larger = asyncio.run(_cost_before_a_crowd(server, Network.stream, 10 * SPECTATORS, moves=4))
    ratio = larger / costs[Network.stream]
    report("  by stream, ten times the crowd / this crowd", f"{ratio:.1f}", ms(larger))


async def _steady(server: Server, hall: Hall) -> None:
    before = cpu_seconds(server), postgres_cpu_seconds(server.database)
    async with running(hall.play(inf, PACE)):
        await asyncio.sleep(STEADY_SECONDS)
    after = cpu_seconds(server), postgres_cpu_seconds(server.database)
    served = len(hall.latencies)
    report("  moves served a second", f"{served / STEADY_SECONDS:.0f}", _waits(hall.latencies))
    for whose, start, end in zip(("workers'", "database's"), before, after, strict=True):
        report(f"  the {whose} CPU for a move", ms((end - start) / served))


async def _restart(server: Server, hall: Hall) -> None:
    """Times count from the new server's first answer, so they leave out how long it starts."""
    async with running(hall.play(inf, PACE_AT_RESTART)):
        await asyncio.to_thread(server.stop)
        old_lines = server.log.count("\n")
        await asyncio.to_thread(server.start)
        while server.log.split("\n", old_lines)[-1].count("/stream") < PEOPLE:
            await asyncio.sleep(1)
    await hall.rest()
    lines = [json.loads(line) for line in server.log.splitlines()[old_lines:] if line[0] == "{"]
    times = [(datetime.fromisoformat(line["time"]).timestamp(), line) for line in lines]
    up = times[0][0]
    back = [at for at, line in times if line["route"].endswith("/stream")][PEOPLE - 1]
    waits = [answered - max(sent, up) for sent, answered in hall.spans if answered > up]
    report("  after a restart, the slowest move", ms(max(waits)), _waits(waits))
    report("  until every stream is back", f"{back - up:.1f} s")


def _waits(times: list[float]) -> str:
    return f"median {ms(median(times))}, 99th percentile {ms(quantiles(times, n=100)[98])}"


async def _rush(server: Server) -> None:
    with closing(Network(server.port)) as network:
        hall, empty = Hall(network, Network.stream), resident_bytes(server)
        async with hall.seated(PEOPLE // SEATS):
            await _steady(server, hall)
            each = (resident_bytes(server) - empty) / PEOPLE
            report("  the workers' memory for each person", f"{each / 1000:.0f} KB")
            await _restart(server, hall)
        report("  answers of 5xx", f"{network.failures['5xx']:,}")


def rush() -> None:
    report(f"{PEOPLE:,} people on PostgreSQL", "", f"asked for {PACE} moves a second")
    with _serving("PostgreSQL") as server:
        asyncio.run(_rush(server))
