"""Moves a second beside a bare Flask route, and how evenly they are answered."""

from statistics import median, quantiles

from benchmarks.bare import bare_callers, serve_bare
from benchmarks.clients import classic_players, drive
from benchmarks.measure import cpu_seconds, ms, report, sqlite_file
from tests.support.postgres import HOW_TO_INSTALL, Postgres, find_programs
from tests.support.servers import Server

WORKERS = 2
ROUNDS = 5
SECONDS = 3


def compare(name: str, database: str) -> None:
    """Take turns, so that whatever else the machine does falls on both alike."""
    with (
        Server(database, "--workers", str(WORKERS)) as server,
        serve_bare(WORKERS) as (bare_port, bare_pid),
    ):
        sides = [
            (server.port, server.process.pid, classic_players()),
            (bare_port, bare_pid, bare_callers()),
        ]
        for port, _, scripts in sides:
            drive(port, scripts, SECONDS)  # warm up
        rates: list[list[float]] = [[], []]
        costs: list[list[float]] = [[], []]
        for _ in range(ROUNDS):
            for side, (port, pid, scripts) in enumerate(sides):
                before = cpu_seconds(pid)
                run = drive(port, scripts, SECONDS)
                rates[side].append(run.rate)
                costs[side].append((cpu_seconds(pid) - before) / len(run.latencies))
        ratios = [ours / bare for ours, bare in zip(*rates, strict=True)]
        rate, bare_rate = map(median, rates)
        spread = f"rounds {min(ratios):.2f} to {max(ratios):.2f}"
        report(
            f"moves a second on {name} / bare Flask",
            f"{median(ratios):.2f}",
            f"{rate:,.0f} and {bare_rate:,.0f} a second; {spread}",
        )
        cost, bare_cost = map(median, costs)
        detail = f"{ms(bare_cost)} and {ms(cost)}"
        report("  workers' CPU for a bare request / for a move", f"{bare_cost / cost:.2f}", detail)

        _report_tail(server.port)


def _report_tail(port: int) -> None:
    """Each round finds the full load anew, since a shared machine's speed drifts."""
    rounds = []
    for _ in range(ROUNDS):
        full = drive(port, classic_players(), SECONDS).rate
        half = drive(port, classic_players(), 2 * SECONDS, pace=full / 2)
        middle, tail = median(half.latencies), quantiles(half.latencies, n=100)[98]
        rounds.append((tail / middle, tail, middle))
    rounds.sort()
    ratio, tail, middle = rounds[ROUNDS // 2]
    detail = f"{ms(tail)} and {ms(middle)}; rounds {rounds[0][0]:.1f} to {rounds[-1][0]:.1f}"
    report("  99th percentile / median, at half that load", f"{ratio:.1f}", detail)


def on_sqlite() -> None:
    with sqlite_file() as path:
        compare("SQLite", f"sqlite:///{path}")


def on_postgres() -> None:
    if not find_programs():
        raise SystemExit(HOW_TO_INSTALL)
    with Postgres(durable=True) as postgres:
        compare("PostgreSQL", postgres.new_database())
