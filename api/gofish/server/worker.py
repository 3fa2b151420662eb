"""A gevent worker that no client can hold up, and that ends its long polls on SIGTERM.

It builds on gunicorn's internals, so pyproject.toml names the versions that it is tested with.
"""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from types import SimpleNamespace
from typing import Any

import gevent
from gevent.event import Event
from gevent.pool import Pool
from gunicorn import util
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from gofish.server.connections import Client, Hangup, linger, until_hangup
from gofish.server.door import let_in

# The longest wait, and time to send the answer. Past it, the client is not reading.
REQUEST_SECONDS = 45
# To keep a connection, gunicorn reads to its end a body that the app refused.
SKIPPABLE_BYTES = 64 * 1024


class Worker(GeventWorker):  # type: ignore[misc]
    part = 0  # of the tally, as the master gives it
    _between_requests = 0  # how many connections are
    _stopping: Event | None = None

    def run(self) -> None:
        """In place of gunicorn's, for our own door and a quicker stop."""
        [listener] = self.sockets
        listener.setblocking(True)
        # Those let in last ask for the address after the listener is closed.
        address = listener.getsockname()
        handle = partial(self.handle, SimpleNamespace(getsockname=lambda: address))
        connections = Pool(self.worker_connections)
        door = gevent.spawn(let_in, listener, connections, handle)
        self._stopping = Event()
        while self.alive:
            self.notify()
            self._stopping.wait(1)
        door.kill()
        listener.close()
        self.app.stop_waiting()
        give_up = time.monotonic() + self.cfg.graceful_timeout
        gevent.sleep(0.1)  # for requests that are on their way
        while len(connections) > self._between_requests and time.monotonic() < give_up:
            gevent.sleep(0.02)

    def handle(self, listener: Any, client: Any, address: Any) -> None:
        super().handle(listener, Client(client.family, client.type, 0, client.detach()), address)

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        """gunicorn waits in this for a connection's next request."""
        self._between_requests += 1
        try:
            with super().timeout_ctx():
                yield
        finally:
            self._between_requests -= 1

    def handle_request(self, listener: Any, request: Any, client: Client, address: Any) -> None:
        if last := _may_have_a_large_body(request):
            request.force_close()
        try:
            with _time_limits(request, client), client.answering():
                super().handle_request(listener, request, client, address)
        except (Hangup, TimeoutError):
            raise StopIteration from None  # how gunicorn is told to close the connection
        except StopIteration:
            if last:
                linger(client)
            raise
        gevent.sleep(0)  # its next request may be here already, and others come first

    def handle_error(self, request: Any, client: Any, address: Any, error: BaseException) -> None:
        """In place of gunicorn's, which answers in HTML and logs the line, token and all."""
        from gofish.web.bad_http import raw_problem  # not in the master: see application.py

        if isinstance(error, ParseException):
            answer = raw_problem(address[0], "bad_request", f"This is not valid HTTP: {error}.")
        elif isinstance(error, Exception):
            self.log.exception("A request failed outside the app")
            answer = raw_problem(address[0], "internal_error", "Something went wrong. Try again.")
        else:
            return  # the process is ending
        with suppress(OSError):
            util.write_nonblock(client, answer)

    def init_signals(self) -> None:
        super().init_signals()
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the master gets it too, and decides

    def handle_exit(self, signal: int, frame: Any) -> None:
        super().handle_exit(signal, frame)
        if self._stopping is not None:
            gevent.spawn(self._stopping.set)  # a signal handler may not switch greenlets

    def handle_quit(self, signal: int, frame: Any) -> None:
        self.handle_exit(signal, frame)  # Ctrl-C: gunicorn's own way prints a traceback


def _may_have_a_large_body(request: Any) -> bool:
    return any(
        name == "TRANSFER-ENCODING" or (name == "CONTENT-LENGTH" and int(value) > SKIPPABLE_BYTES)
        for name, value in request.headers
    )


@contextmanager
def _time_limits(request: Any, client: Client) -> Iterator[None]:
    reading = request.method == "GET"
    if reading and request.path.endswith("/stream"):  # it lasts, so the limit is on each write
        client.settimeout(REQUEST_SECONDS)
        with until_hangup(client):
            yield
        client.settimeout(None)
    else:
        may_wait = (reading and "wait=" in request.query) or request.path.endswith("/watch")
        with (
            gevent.Timeout(REQUEST_SECONDS, Hangup),
            until_hangup(client) if may_wait else nullcontext(),
        ):
            yield
