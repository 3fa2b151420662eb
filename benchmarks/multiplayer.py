"""Tables of four people who play game after game, and a crowd that watches one game."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import aclosing, asynccontextmanager
from random import Random
from secrets import token_hex
from typing import Any

from benchmarks.clients import GAMES, Game, next_move, read_game, read_seated, request
from benchmarks.followers import Network, Way

SEATS = 4
ARRIVING_AT_ONCE = 25
PATIENCE_SECONDS = 120


@asynccontextmanager
async def running(*jobs: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    """Run the jobs for as long as the block lasts. If one fails, so does the block."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        yield
        for task in tasks:
            task.cancel()


async def until(condition: Callable[[], bool]) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.01)


class Hall:
    """Everyone follows their game, and moves on their turn once `play` lets them."""

    def __init__(self, network: Network, way: Way) -> None:
        self._network, self._way, self._dice = network, way, Random(0)
        self._door = asyncio.Semaphore(ARRIVING_AT_ONCE)
        self._ready = asyncio.Queue[asyncio.Future[None]]()
        self.latencies: list[float] = []  # one for each move that was answered
        self.spans: list[tuple[float, float]] = []  # when each was sent and answered, as Unix time

    @asynccontextmanager
    async def seated(self, tables: int) -> AsyncIterator[None]:
        self._tables = tables
        async with running(*(self._table() for _ in range(tables))):
            await self.rest()
            yield

    async def play(self, seconds: float, pace: float | None = None) -> None:
        """Let people move as soon as they can, or `pace` a second, longest waiting first."""
        began, moves = time.perf_counter(), 0
        while (elapsed := time.perf_counter() - began) < seconds:
            if pace and moves > elapsed * pace:
                await asyncio.sleep(moves / pace - elapsed)
            (await self._ready.get()).set_result(None)
            moves += 1

    async def rest(self) -> None:
        """Until every move has reached whoever is next."""
        await until(lambda: self._ready.qsize() == self._tables)

    async def _table(self) -> None:
        call = self._network.call
        while True:
            async with self._door:
                body = {"opponents": ["human"] * (SEATS - 1)}
                host = read_seated(await call(request(GAMES, body)))
                guests = [token_hex(16) for _ in range(SEATS - 1)]
                for token in guests:
                    await call(request(f"{GAMES}/{host.game.id}/join", {"token": token}))
            async with asyncio.TaskGroup() as group:
                for token in (host.token, *guests):
                    group.create_task(self._person(host.game, token, group))

    async def _person(self, first: Game, token: str, group: asyncio.TaskGroup) -> None:
        moved_at = -1
        async with aclosing(self._way(self._network, first.id, token, first.version)) as games:
            async for game in games:
                if game.status == "finished":
                    return
                if (game.legal.ask or game.legal.fish) and game.version > moved_at:
                    moved_at = game.version
                    group.create_task(self._move(game, token))  # following goes on meanwhile

    async def _move(self, game: Game, token: str) -> None:
        self._ready.put_nowait(turn := asyncio.get_running_loop().create_future())
        await turn
        began = time.time()
        await self._network.call(next_move(game, token, self._dice))
        self.spans.append((began, time.time()))
        self.latencies.append(time.time() - began)


class Crowd:
    """One person plays against a computer, and waits after each move until all have seen it."""

    def __init__(self, network: Network, way: Way, size: int) -> None:
        self._network, self._way, self._dice = network, way, Random(0)
        self._seen = [-1] * size

    @asynccontextmanager
    async def gathered(self) -> AsyncIterator[None]:
        seated = read_seated(await self._network.call(request(GAMES, {"seed": "crowd"})))
        self._game, self._token = seated.game, seated.token
        async with running(*map(self._watch, range(len(self._seen)))):
            await self._all_have_seen()
            yield

    async def move(self) -> None:
        move = next_move(self._game, self._token, self._dice)
        self._game = read_game(await self._network.call(move))
        await self._all_have_seen()

    async def _all_have_seen(self) -> None:
        await until(lambda: min(self._seen) == self._game.version)

    async def _watch(self, number: int) -> None:
        async with aclosing(self._way(self._network, self._game.id, "", 0)) as games:
            async for game in games:
                self._seen[number] = game.version
