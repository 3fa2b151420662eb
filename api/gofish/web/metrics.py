"""Prometheus metrics. Labels come from fixed sets, never from what a client sent."""

import os
from functools import cache

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, exposition
from prometheus_client.multiprocess import MultiProcessCollector

REQUESTS = Counter("gofish_requests", "Requests answered.", ["route", "status"])
SECONDS = Histogram(
    "gofish_request_seconds",
    "Time to answer, without long polls.",
    ["route"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5),
)
WAITING = Gauge("gofish_waiting_requests", "Long polls held now.", multiprocess_mode="livesum")


@cache
def _series(route: str, status: int) -> tuple[Counter, Histogram]:
    return REQUESTS.labels(route, status), SECONDS.labels(route)


def count_request(route: str, status: int, seconds: float | None) -> None:
    requests, durations = _series(route, status)
    requests.inc()
    if seconds is not None:
        durations.observe(seconds)


def as_text() -> bytes:
    """The sums over all workers, which `gofish serve` gives a folder to share."""
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return exposition.generate_latest(registry)
