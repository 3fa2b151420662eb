"""Clients that follow games by stream or long poll, thousands at once, and retry as the page does.

They share the cores with the server, so they speak just enough HTTP for this server.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Callable
from contextlib import closing
from random import uniform

from benchmarks.clients import GAMES, Game, read_game, request

# What a lost connection raises.
CUT_OFF = (OSError, asyncio.IncompleteReadError)
KEEP_SECONDS = 3  # less than the server keeps an idle connection


class TryAgain(Exception):
    """A 5xx answer, or a stream that ended with one."""


class Line:
    """One connection."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def _head(self, data: bytes) -> bytes:
        self._writer.write(data)
        head = await self._reader.readuntil(b"\r\n\r\n")
        if head.startswith(b"HTTP/1.1 5"):
            raise TryAgain
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError((head + await self._reader.read(1000)).decode())
        return head

    async def call(self, data: bytes) -> bytes:
        head = await self._head(data)
        length = int(head.split(b"Content-Length: ")[1].split(b"\r")[0])
        return await self._reader.readexactly(length)

    async def messages(self, data: bytes) -> AsyncGenerator[bytes, None]:
        """The data of each server-sent event. The server sends one to a chunk."""
        await self._head(data)
        while length := int(await self._reader.readuntil(b"\r\n"), 16):
            message = await self._reader.readexactly(length + 2)
            if message.startswith(b"event: problem"):
                raise TryAgain
            if found := message.partition(b"data: ")[2]:
                yield found
            elif message.startswith(b"retry: "):  # the last words of a worker that stops
                await asyncio.sleep(int(message.split()[1]) / 1000)

    def close(self) -> None:
        self._writer.close()


class Network:
    """The way to one server. Short requests share kept connections, as they do behind a proxy."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._idle: list[tuple[Line, float]] = []
        self.failures = Counter[str]()

    async def call(self, data: bytes) -> bytes:
        clock = asyncio.get_running_loop().time
        while True:
            line = None
            try:
                line = self._kept(clock()) or await self.connect()
                answer = await line.call(data)
                self._idle.append((line, clock()))
                line = None
                return answer
            except (TryAgain, *CUT_OFF) as error:
                await self._pause(error)
            finally:
                if line:
                    line.close()

    async def stream(self, game_id: str, token: str, after: int) -> AsyncGenerator[Game, None]:
        while True:
            try:
                with closing(await self.connect()) as line:
                    path = f"{GAMES}/{game_id}/stream?after={after}"
                    async for message in line.messages(request(path, token=token)):
                        yield (game := read_game(message))
                        after = game.version
            except (TryAgain, *CUT_OFF) as error:
                await self._pause(error)

    async def poll(self, game_id: str, token: str, after: int) -> AsyncGenerator[Game, None]:
        wait = 0  # like a stream, begin with the game as it is
        while True:
            try:
                with closing(await self.connect()) as line:
                    while True:
                        path = f"{GAMES}/{game_id}?after={after}&wait={wait}"
                        yield (game := read_game(await line.call(request(path, token=token))))
                        after, wait = game.version, 30
            except (TryAgain, *CUT_OFF) as error:
                await self._pause(error)

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[0].close()

    def _kept(self, now: float) -> Line | None:
        """The one that has rested longest, so that requests spread over the workers."""
        while self._idle:
            line, since = self._idle.pop(0)
            if now - since < KEEP_SECONDS:
                return line
            line.close()
        return None

    async def connect(self) -> Line:
        return Line(*await asyncio.open_connection("127.0.0.1", self._port))

    async def _pause(self, error: Exception) -> None:
        self.failures["5xx" if isinstance(error, TryAgain) else "cut off"] += 1
        await asyncio.sleep(uniform(0.5, 1.5))


# `Network.stream` or `Network.poll`
Way = Callable[[Network, str, str, int], AsyncGenerator[Game, None]]
