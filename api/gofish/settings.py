"""What the operator of a server can set."""

import os
import sys
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Limits:
    # New games a minute for each client address, on this server or on all that share a Redis.
    create_limit: int = 1500  # 0 for no limit
    max_waiting: int = 5000  # long polls and streams per worker
    trusted_proxies: int = 0  # how many proxies in front of us add to X-Forwarded-For
    keep_days: int = 180  # how long a game is kept after its last change
    database_connections: int = 8  # to PostgreSQL, per worker
    keep_alive: int = 5  # seconds that a connection has to send the head of its next request
    max_games: int = 0  # that the database may hold; 0 for no limit


DEFAULTS = Limits()


@dataclass(frozen=True)
class Access:
    """What a server opens besides the game. By default, nothing."""

    metrics: bool = False  # whether /metrics is served
    metrics_token: str | None = field(default=None, repr=False)  # that /metrics then asks for
    embed_origins: tuple[str, ...] = ()  # the sites that may show the page in a frame


CLOSED = Access()


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
