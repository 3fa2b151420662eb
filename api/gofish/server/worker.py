"""A gevent worker that lets go of slow and vanished clients, and ends its long polls on SIGTERM."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any

import gevent
from gunicorn import util
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

# The longest wait, and time to send the answer. Past it, the client is not reading.
REQUEST_SECONDS = 45


class Hangup(BaseException):
    """Not an `Exception`, so that Flask does not try to answer it."""


class Worker(GeventWorker):  # type: ignore[misc]
    def handle_request(self, listener: Any, request: Any, client: Any, address: Any) -> None:
        may_wait = request.method == "GET" and "wait=" in request.query
        try:
            with (
                gevent.Timeout(REQUEST_SECONDS, Hangup),
                _until_hangup(client) if may_wait else nullcontext(),
            ):
                super().handle_request(listener, request, client, address)
        except Hangup:
            raise StopIteration from None  # how gunicorn is told to close the connection

    def handle_error(self, request: Any, client: Any, address: Any, error: BaseException) -> None:
        """In place of gunicorn's, which answers in HTML and logs the line, token and all."""
        from gofish.web.bad_http import raw_problem  # not in the master: see application.py

        if isinstance(error, ParseException):
            answer = raw_problem(address[0], "bad_request", f"This is not valid HTTP: {error}.")
        else:
            self.log.exception("A request failed outside the app")
            answer = raw_problem(address[0], "internal_error", "Something went wrong. Try again.")
        with suppress(OSError):
            util.write_nonblock(client, answer)

    def handle_exit(self, signal: int, frame: Any) -> None:
        super().handle_exit(signal, frame)
        gevent.spawn(self.app.stop_waiting)  # a signal handler may not switch greenlets

    def handle_quit(self, signal: int, frame: Any) -> None:
        self.handle_exit(signal, frame)  # Ctrl-C: gunicorn's own way prints a traceback


@contextmanager
def _until_hangup(client: socket.socket) -> Iterator[None]:
    """Raise `Hangup` in this request as soon as its client closes the connection."""
    request = gevent.getcurrent()
    readable = gevent.get_hub().loop.io(client.fileno(), 1)

    def look() -> None:
        readable.stop()
        with suppress(OSError):
            if client.recv(1, socket.MSG_PEEK):
                return  # its next request, sent early
        request.throw(Hangup)

    readable.start(look)
    try:
        yield
    finally:
        readable.close()
