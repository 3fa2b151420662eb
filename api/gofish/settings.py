"""What the operator of a server can set."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Limits:
    # New games a minute for each client address, in each worker or in all that share a Redis.
    create_limit: int = 1500  # 0 for no limit
    max_waiting: int = 5000  # long polls and streams per worker
    trusted_proxies: int = 0  # how many proxies in front of us add to X-Forwarded-For
    keep_days: int = 30  # how long a game is kept after its last change
    database_connections: int = 8  # to PostgreSQL, per worker
    keep_alive: int = 5  # seconds that a connection has to send the head of its next request
    max_games: int = 0  # that the database may hold; 0 for no limit
    redis: str | None = field(default=None, repr=False)  # its address, which may hold a password
    metrics: bool = True  # whether /metrics is served
    metrics_token: str | None = field(default=None, repr=False)  # that /metrics asks for


DEFAULTS = Limits()
