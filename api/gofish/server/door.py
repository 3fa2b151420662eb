"""Lets new connections into a worker, at a pace that is fair to them and to the other workers.

gunicorn accepts one connection in each round of the event loop, and a busy worker's rounds are
long, so newcomers wait. Accepting all that wait is no better: a whole burst lands on one worker,
and the others stand idle. So we pause for a round, and then accept for a share of the time that
the round took.
"""

import logging
import time
from collections.abc import Callable
from typing import Any

import gevent
from gevent.pool import Pool
from gevent.socket import socket

PAUSE_SECONDS = 0.001
OPEN_SHARE = 1 / 6
MOST_OPEN_SECONDS = 0.005  # enough to accept about a hundred connections
RETRY_SECONDS = 0.1

log = logging.getLogger(__name__)


def let_in(listener: socket, connections: Pool, handle: Callable[[socket, Any], None]) -> None:
    """Runs until its greenlet is killed."""
    open_until = 0.0
    while True:
        connections.wait_available()
        try:
            connections.spawn(handle, *listener.accept())
        except OSError as error:  # such as too many open files
            log.warning("A connection could not be accepted: %s", error)
            gevent.sleep(RETRY_SECONDS)
        if (began := time.monotonic()) > open_until:
            gevent.sleep(PAUSE_SECONDS)
            now = time.monotonic()
            open_until = now + min((now - began) * OPEN_SHARE, MOST_OPEN_SECONDS)
