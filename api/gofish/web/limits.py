"""What keeps one client, or one crowd, from taking the whole worker."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from gofish.tables.refusals import Refusal
from gofish.web.metrics import WAITING
from gofish.web.problems import BadRequest


class CreateLimit:
    """New games a minute for each client address. A refused request does not count."""

    def __init__(self, per_minute: int) -> None:
        self._rate = RateLimitItemPerMinute(per_minute) if per_minute else None
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def check(self, address: str) -> None:
        if self._rate and not self._limiter.test(self._rate, address):
            resets_at = self._limiter.get_window_stats(self._rate, address).reset_time
            seconds = max(math.ceil(resets_at - time.time()), 1)
            detail = f"The limit is {self._rate.amount} new games a minute. Wait {seconds} s."
            raise BadRequest("rate_limited", detail, retry_after=seconds)

    def count(self, address: str) -> None:
        if self._rate:
            self._limiter.hit(self._rate, address)


class WaitingRoom:
    """Caps the long polls, so that connections are always left for moves."""

    def __init__(self, places: int) -> None:
        self._free = places

    @contextmanager
    def place(self) -> Iterator[None]:
        if self._free <= 0:
            detail = "Too many requests are waiting. Try again in a moment, or without `wait`."
            raise Refusal("server_busy", detail)
        self._free -= 1
        WAITING.inc()
        try:
            yield
        finally:
            self._free += 1
            WAITING.dec()
