"""A client's connection: taking turns with the others, noticing its end, and closing it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import gevent
from gevent import socket

LINGER_SECONDS = 2


class Hangup(BaseException):
    """Not an `Exception`, so that Flask does not try to answer it."""


class Client(socket.socket):  # type: ignore[misc]
    """gevent switches only when a read finds nothing, which never happens with a fast sender."""

    __slots__ = ("_head",)

    def __init__(self, *arguments: int) -> None:
        super().__init__(*arguments)
        self._head: bytes | None = None  # empty while we wait for an answer's headers

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Send the headers with the body. gunicorn sends them apart, and a send is costly."""
        self._head = b""
        try:
            yield
        finally:
            head, self._head = self._head, None
            if head:  # the answer has no body
                self.sendall(head)

    def sendall(self, data: bytes) -> None:
        if self._head == b"":
            self._head = data
            return
        if self._head:
            data, self._head = self._head + data, None
        if (sent := self.send(data)) < len(data):
            super().sendall(data[sent:])

    def recv(self, size: int, flags: int = 0) -> bytes:
        data: bytes = super().recv(size, flags)
        if len(data) == size and not flags:
            gevent.sleep(0)
        return data

    def hung_up(self) -> bool:
        """Never waits, so that the event loop itself may ask."""
        patience = self.gettimeout()
        self.settimeout(0)
        try:
            return not self.recv(1, socket.MSG_PEEK)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        finally:
            self.settimeout(patience)


@contextmanager
def until_hangup(client: Client) -> Iterator[None]:
    """Raise `Hangup` in this request as soon as its client closes the connection."""
    request, loop = gevent.getcurrent(), gevent.get_hub().loop
    readable, pause = loop.io(client.fileno(), 1), loop.timer(1)

    def look() -> None:
        readable.stop()
        if client.hung_up():
            request.throw(Hangup)
        else:  # it sent this request's body, or its next request early
            pause.start(readable.start, look)

    readable.start(look)
    try:
        yield
    finally:
        pause.close()
        readable.close()


def linger(client: Client) -> None:
    """Let a client that is still sending read our answer, which closing at once could destroy."""
    with suppress(OSError), gevent.Timeout(LINGER_SECONDS, False):
        client.shutdown(socket.SHUT_WR)
        while client.recv(65536):
            gevent.sleep(0.001)
