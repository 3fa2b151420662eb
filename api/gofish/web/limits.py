"""How often one client may do what is costly."""

import ipaddress
import math
import re
import time

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from gofish.web.problems import Rejected

_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")


def network_of(address: str) -> str:
    """Who is asking. Some proxies add the client's port, and one IPv6 host has a whole /64."""
    if found := _WITH_PORT.fullmatch(address):
        address = found[1] or found[2] or ""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


class RateLimit:
    """So many of something a minute for each client address. 0 is no limit."""

    def __init__(self, per_minute: int, what: str) -> None:
        self._what = what
        self._rate = RateLimitItemPerMinute(per_minute) if per_minute else None
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def check(self, address: str) -> None:
        if self._rate and not self._limiter.test(self._rate, address):
            raise self._refusal(self._rate, address)

    def count(self, address: str) -> None:
        """It can refuse too: requests that arrive together all pass the same `check`."""
        if self._rate and not self._limiter.hit(self._rate, address):
            raise self._refusal(self._rate, address)

    def _refusal(self, rate: RateLimitItemPerMinute, address: str) -> Rejected:
        resets_at = self._limiter.get_window_stats(rate, address).reset_time
        seconds = max(math.ceil(resets_at - time.time()), 1)
        detail = f"The limit is {rate.amount} {self._what} a minute. Wait {seconds} s."
        return Rejected("rate_limited", detail, retry_after=seconds)
