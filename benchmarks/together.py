"""What playing together costs: tables of four, a crowd of spectators, and a restart under load."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, contextmanager
from statistics import median, quantiles

from benchmarks.clients import classic_players, drive
from benchmarks.company import SEATS, Crowd, Hall, running
from benchmarks.followers import Network, Way
from benchmarks.measure import (
    DATABASES,
    cpu_seconds,
    ms,
    postgres_cpu_seconds,
    report,
    resident_bytes,
)
from tests.support.servers import Server

ROUNDS = 3
BUSY_TABLES = 6
PEOPLE = 3000
PACE = 250  # moves a second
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


async def _restart(server: Server, after: float) -> None:
    await asyncio.sleep(after)
    await asyncio.to_thread(server.stop)
    await asyncio.to_thread(server.start)


async def _rush(server: Server) -> None:
    """A steady stretch, then one with a restart in it. Moves that fall behind may catch up."""
    with closing(Network(server.port)) as network:
        hall, empty = Hall(network, Network.stream), resident_bytes(server)
        async with hall.seated(PEOPLE // SEATS):
            before = cpu_seconds(server), postgres_cpu_seconds(server.database)
            await _stretch("steady", hall, network, seconds=8)
            after = cpu_seconds(server), postgres_cpu_seconds(server.database)
            for whose, start, end in zip(("workers'", "database's"), before, after, strict=True):
                report(f"    the {whose} CPU for a move", ms((end - start) / len(hall.latencies)))
            each = (resident_bytes(server) - empty) / PEOPLE
            report("    the workers' memory for each person", f"{each / 1000:.0f} KB")
            restart = asyncio.create_task(_restart(server, after=1))
            await _stretch("with a restart", hall, network, seconds=20)
            await restart


async def _stretch(name: str, hall: Hall, network: Network, seconds: float) -> None:
    hall.latencies.clear()
    network.failures.clear()
    async with running(hall.play(2 * seconds, PACE)):
        await asyncio.sleep(seconds)
    times, failures = hall.latencies, network.failures
    detail = f"{failures['5xx']:,} answers of 5xx, {failures['cut off']:,} connections lost; "
    if len(times) > 1:
        detail += f"median {ms(median(times))}, 99th percentile {ms(quantiles(times, n=100)[98])}"
    report(f"  {name}", f"{len(times) / seconds:.0f}", detail)


def rush() -> None:
    report("moves served a second, PostgreSQL", "", f"{PEOPLE:,} people, asked for {PACE}")
    with _serving("PostgreSQL") as server:
        asyncio.run(_rush(server))
