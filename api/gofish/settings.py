"""What the operator of a server can set."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    create_limit: int = 300  # new games a minute, per client address and worker; 0 for no limit
    max_waiting: int = 5000  # long polls per worker
    trusted_proxies: int = 0  # how many proxies in front of us add to X-Forwarded-For
    keep_days: int = 30  # how long a game is kept after its last change
    database_connections: int = 8  # to PostgreSQL, per worker
    keep_alive: int = 5  # seconds that a connection has to send the head of its next request
