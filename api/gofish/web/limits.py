"""How often one client may do what is costly."""

import ipaddress
import logging
import math
import re
import time
from collections.abc import Callable
from typing import TypeVar

from limits import RateLimitItemPerMinute
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter, RateLimiter

from gofish.web.problems import Rejected

T = TypeVar("T")

REDIS_PATIENCE_SECONDS = 0.25
REDIS_REST_SECONDS = 10  # after it has failed, so that few requests wait for it in vain

_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")

log = logging.getLogger(__name__)


def network_of(address: str) -> str:
    """Who is asking. Some proxies add the client's port, and one IPv6 host has a whole /64."""
    if found := _WITH_PORT.fullmatch(address):
        address = found[1] or found[2] or ""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


class Counters:
    """Where rate limits count: in Redis if there is one that answers, and else in this worker."""

    def __init__(self, redis_url: str | None = None) -> None:
        self._own = FixedWindowRateLimiter(MemoryStorage())
        self._shared = None
        self._shared_again_at = 0.0
        if redis_url:
            from gofish.store.redis import redis_at  # redis-py is an optional extra

            pool = redis_at(redis_url, REDIS_PATIENCE_SECONDS).connection_pool
            storage = RedisStorage("redis://", connection_pool=pool, wrap_exceptions=True)
            self._shared = FixedWindowRateLimiter(storage)

    def ask(self, question: Callable[[RateLimiter], T]) -> T:
        if self._shared and time.monotonic() >= self._shared_again_at:
            try:
                return question(self._shared)
            except StorageError as error:
                self._shared_again_at = time.monotonic() + REDIS_REST_SECONDS
                log.warning("Redis failed, so this worker counts alone: %s", error.storage_error)
        return question(self._own)


class RateLimit:
    """So many of something a minute for each client address. 0 is no limit."""

    def __init__(self, per_minute: int, what: str, counters: Counters) -> None:
        self._what, self._counters = what, counters
        self._rate = RateLimitItemPerMinute(per_minute, namespace=f"gofish/{what}")

    def check(self, address: str) -> None:
        if self._rate.amount and not self._counters.ask(lambda it: it.test(self._rate, address)):
            raise self._refusal(address)

    def count(self, address: str) -> None:
        """It can refuse too: requests that arrive together all pass the same `check`."""
        if self._rate.amount and not self._counters.ask(lambda it: it.hit(self._rate, address)):
            raise self._refusal(address)

    def _refusal(self, address: str) -> Rejected:
        window = self._counters.ask(lambda it: it.get_window_stats(self._rate, address))
        seconds = max(math.ceil(window.reset_time - time.time()), 1)
        detail = f"The limit is {self._rate.amount} {self._what} a minute. Wait {seconds} s."
        return Rejected("rate_limited", detail, retry_after=seconds)
