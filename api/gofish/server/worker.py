"""A gevent worker that lets go of slow and vanished clients, and ends its long polls on SIGTERM."""

import json
import socket
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any

import gevent
from gunicorn import util
from gunicorn.workers.ggevent import GeventWorker

# The longest wait, and time to send the answer. Past it, the client is not reading.
REQUEST_SECONDS = 45


class Hangup(BaseException):
    """Not an `Exception`, so that Flask does not try to answer it."""


class Worker(GeventWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        util.write_error = _write_problem  # gunicorn has no setting for its own error pages
        super().init_process()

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


def _write_problem(client: socket.socket, status: int, reason: str, cause: str) -> None:
    """Answer a request that never reached the app as the app would."""
    code, detail = "internal_error", "Something went wrong on the server. Try again."
    if status != 500:  # one status for the code, where gunicorn has several
        status, reason, code = 400, "Bad Request", "bad_request"
        detail = f"The request could not be read as HTTP: {cause}."
    body = json.dumps({"title": reason, "status": status, "code": code, "detail": detail})
    head = (
        f"HTTP/1.1 {status} {reason}\r\nConnection: close\r\nCache-Control: no-store\r\n"
        "Content-Type: application/problem+json\r\nAccess-Control-Allow-Origin: *\r\n"
        f"Content-Length: {len(body)}\r\n\r\n"
    )
    util.write_nonblock(client, (head + body).encode())
