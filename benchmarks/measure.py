"""What the benchmarks share: servers, readings from Linux's /proc, and printing."""

import os
import resource
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Protocol

import psycopg

from tests.support.postgres import HOW_TO_INSTALL, Postgres, find_programs


class Serving(Protocol):
    """A running gunicorn."""

    @property
    def port(self) -> int: ...

    @property
    def workers(self) -> list[int]: ...


@contextmanager
def sqlite_file() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="gofish-bench-") as folder:
        yield Path(folder, "games.db")


@contextmanager
def _sqlite() -> Iterator[Callable[[], str]]:
    numbers = count()
    with sqlite_file() as path:
        yield lambda: f"sqlite:///{path}{next(numbers)}"


@contextmanager
def _postgres() -> Iterator[Callable[[], str]]:
    if not find_programs():
        raise SystemExit(HOW_TO_INSTALL)
    with Postgres(durable=True) as postgres:
        yield postgres.new_database


# Each yields a function that makes an empty database and returns its address.
DATABASES = {"SQLite": _sqlite, "PostgreSQL": _postgres}


def allow_many_connections() -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 20_000), hard))


def process_cpu_seconds(pid: int) -> float:
    stat = Path(f"/proc/{pid}/stat").read_text().split()
    return (int(stat[13]) + int(stat[14])) / os.sysconf("SC_CLK_TCK")


def cpu_seconds(server: Serving) -> float:
    """Of all its workers."""
    return sum(map(process_cpu_seconds, server.workers))


def postgres_cpu_seconds(url: str) -> float:
    """Of all the database's processes, those that have ended included."""
    with psycopg.connect(url) as db:
        [(text,)] = db.execute("SELECT pg_read_file('postmaster.pid')")
    master, ticks = text.split()[0], 0
    for pid in (master, *Path(f"/proc/{master}/task/{master}/children").read_text().split()):
        with suppress(OSError):  # it has just ended
            ticks += sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:17]))
    return ticks / os.sysconf("SC_CLK_TCK")


def resident_bytes(server: Serving) -> int:
    """Of all its workers."""
    pages = [Path(f"/proc/{pid}/statm").read_text().split()[1] for pid in server.workers]
    return sum(map(int, pages)) * os.sysconf("SC_PAGE_SIZE")


def report(measure: str, value: str, detail: str = "") -> None:
    print(f"{measure:<52} {value:>8}   {detail}", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.2f} ms"
