"""What playing together costs: tables of four, a crowd of spectators, and a restart under load."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, contextmanager
from statistics import median, quantiles

from benchmarks.clients import classic_players, drive
from benchmarks.company import SEATS, Crowd, Hall, running
from benchmarks.followers import Network, Way
from benchmarks.measure import cpu_seconds, ms, postgres_cpu_seconds, report, resident_bytes
from benchmarks.release import today_and_release
from tests.support.servers import Server

ROUNDS = 3
BUSY_TABLES = 6
PEOPLE = 3000
PACE = 250  # moves a second
SPECTATORS = 1000

Side = tuple[str, Server, Way]


@contextmanager
def _sides(database: str) -> Iterator[list[Side]]:
    with today_and_release(database, "--max-waiting", str(11 * SPECTATORS)) as (today, release):
        yield [
            ("by stream", today, Network.stream),
            ("by long poll", today, Network.poll),
            ("the release, by long poll", release, Network.poll),
        ]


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
    with _sides(database) as sides:
        rounds: dict[str, list[tuple[float, float]]] = {name: [] for name, _, _ in sides}
        for _, server, _ in sides[1:]:
            _solo_cost(server)  # warm up
        for _ in range(ROUNDS):
            for name, server, way in sides:
                together = asyncio.run(_cost_among_four(server, way, BUSY_TABLES, 1.5, None))
                rounds[name].append((together, _solo_cost(server)))
    for name, each in rounds.items():
        _report_costs(name, each)


def many_tables() -> None:
    detail = f"{PEOPLE:,} people, asked for {PACE} moves a second"
    report("CPU for a move among four / a solo move, SQLite", "", detail)
    with _sides("SQLite") as sides:
        for name, server, way in (sides[0], sides[-1]):
            asyncio.run(_until_idle(sides[0][1]))  # it may still be seeing its people off
            solo = median(_solo_cost(server) for _ in range(ROUNDS))
            together = asyncio.run(_cost_among_four(server, way, PEOPLE // SEATS, 6, PACE))
            _report_costs(name, [(together, solo)])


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
    report(f"CPU for a move before {SPECTATORS:,} spectators, {database}", "", "/ the release's")
    with _sides(database) as sides:
        costs = [
            asyncio.run(_cost_before_a_crowd(server, way, SPECTATORS, moves=4))
            for _, server, way in sides
        ]
        for (name, _, _), cost in zip(sides, costs, strict=True):
            report(f"  {name}", f"{cost / costs[-1]:.2f}", ms(cost))
        if database != "SQLite":  # the database has no part in what a larger crowd adds
            return
        _, server, way = sides[0]
        larger = asyncio.run(_cost_before_a_crowd(server, way, 10 * SPECTATORS, moves=4))
        report(
            "  by stream, ten times the crowd / this crowd", f"{larger / costs[0]:.1f}", ms(larger)
        )


async def _restart(server: Server, after: float) -> None:
    await asyncio.sleep(after)
    await asyncio.to_thread(server.stop)
    await asyncio.to_thread(server.start)


async def _rush(side: str, server: Server, way: Way, restarting: bool) -> None:
    """A steady stretch, then one with a restart in it. Moves that fall behind may catch up."""
    with closing(Network(server.port)) as network:
        hall, empty = Hall(network, way), resident_bytes(server)
        async with hall.seated(PEOPLE // SEATS):
            before = cpu_seconds(server), postgres_cpu_seconds(server.database)
            await _stretch(side, hall, network, seconds=8)
            after = cpu_seconds(server), postgres_cpu_seconds(server.database)
            for whose, start, end in zip(("workers'", "database's"), before, after, strict=True):
                report(f"    the {whose} CPU for a move", ms((end - start) / len(hall.latencies)))
            each = (resident_bytes(server) - empty) / PEOPLE
            report("    the workers' memory for each person", f"{each / 1000:.0f} KB")
            if restarting:
                restart = asyncio.create_task(_restart(server, after=1))
                await _stretch("  with a restart", hall, network, seconds=20)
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
    with _sides("PostgreSQL") as sides:
        asyncio.run(_rush(*sides[0], restarting=True))
        sides[0][1].kill()  # or seeing its people off would take CPU from the release
        asyncio.run(_rush(*sides[-1], restarting=False))
