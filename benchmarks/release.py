"""The last release, taken from git, so that each figure has one to stand beside."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.measure import DATABASES
from tests.support.servers import Server

COMMIT = "1a4b7d3"
ROOT = Path(__file__).parents[1]

_MAIN = """
import sys
sys.path.insert(0, {api!r})
import gofish.cli
assert gofish.cli.__file__.startswith({api!r})
gofish.cli.main()
"""


@contextmanager
def released_gofish() -> Iterator[tuple[str, ...]]:
    """Its command. It runs on today's libraries, so only our own code differs."""
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise SystemExit(f"The benchmarks need a git clone that holds commit {COMMIT}.")
    with tempfile.TemporaryDirectory(prefix="gofish-release-") as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield sys.executable, "-c", _MAIN.format(api=f"{folder}/api")


@contextmanager
def today_and_release(database: str, *flags: str) -> Iterator[tuple[Server, Server]]:
    """A server of each, of two workers, on a database of its own."""
    with (
        DATABASES[database]() as new_database,
        released_gofish() as released,
        Server(new_database(), *flags) as today,
        Server(new_database(), *flags, command=released) as release,
    ):
        yield today, release
