"""A release, so that each figure has one to stand beside."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.measure import DATABASES
from tests.support.releases import RELEASES, Checkout, Release
from tests.support.servers import Server


@contextmanager
def today_and_release(
    database: str, *flags: str, release: Release = RELEASES[0]
) -> Iterator[tuple[Server, Server]]:
    """A server of each, of two workers, on a database of its own."""
    with (
        DATABASES[database]() as new_database,
        tempfile.TemporaryDirectory(prefix="gofish-release-") as folder,
        Server(new_database(), *flags) as today,
        Server(new_database(), *flags, command=Checkout(release, folder).gofish) as released,
    ):
        yield today, released
