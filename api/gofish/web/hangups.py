"""Noticing that a request's client has left."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from flask import Response, abort, request

from gofish.web.middleware import CLIENT_LEFT

# Any sleep at all lasts until the worker has served every connection that is ready.
ONE_ROUND_SECONDS = 1e-9


def on_hangup(tell: Callable[[], None]) -> AbstractContextManager[None]:
    """Call `tell` as soon as the client leaves. Only our own server's sockets can see that."""
    watch = getattr(request.environ.get("gunicorn.socket"), "on_hangup", None)
    return watch(tell) if watch else nullcontext()


@contextmanager
def long_work() -> Iterator[Callable[[], None]]:
    """Gives a `pause` to call often. It lets others in, and ends the request if its client left."""
    left = threading.Event()

    def pause() -> None:
        time.sleep(ONE_ROUND_SECONDS)
        if left.is_set():
            abort(Response(status=CLIENT_LEFT))

    with on_hangup(left.set):
        yield pause
