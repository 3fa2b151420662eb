"""What the benchmarks share: servers, readings from Linux's /proc, and printing."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def sqlite_file() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="gofish-bench-") as folder:
        yield Path(folder, "games.db")


def _workers(master: int) -> list[str]:
    return Path(f"/proc/{master}/task/{master}/children").read_text().split()


def cpu_seconds(master: int) -> float:
    """Of all the master's workers."""
    stats = [Path(f"/proc/{pid}/stat").read_text().split() for pid in _workers(master)]
    return sum(int(stat[13]) + int(stat[14]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def resident_bytes(master: int) -> int:
    """Of all the master's workers."""
    pages = [Path(f"/proc/{pid}/statm").read_text().split()[1] for pid in _workers(master)]
    return sum(map(int, pages)) * os.sysconf("SC_PAGE_SIZE")


def report(measure: str, value: str, detail: str = "") -> None:
    print(f"{measure:<52} {value:>8}   {detail}", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.2f} ms"
