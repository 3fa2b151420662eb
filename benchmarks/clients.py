"""Clients that play real games over keep-alive connections.

They share the cores with the server, so they use plain sockets and read only what they need.
"""

import selectors
import socket
import sys
import time
from collections import deque
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from random import Random

from msgspec import Struct, json

from gofish.game.legal import Legal

GAMES = "/api/v1/games"
CONNECTIONS = 16


class Game(Struct):
    id: str
    version: int
    legal: Legal
    status: str


class Seated(Struct):
    token: str
    game: Game


read_game = json.Decoder(Game).decode
read_seated = json.Decoder(Seated).decode

# Yields a request and whether it counts as a move, and is sent the answer's body.
Script = Generator[tuple[bytes, bool], bytes, None]


def request(path: str, body: object = None, token: str = "") -> bytes:
    data = b"" if body is None else json.encode(body)
    head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: bench\r\n"
    if token:
        head += f"Authorization: Bearer {token}\r\n"
    return f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data


def next_move(game: Game, token: str, dice: Random) -> bytes:
    body: dict[str, object] = {"version": game.version}
    if game.legal.lay:
        route, body["rank"] = "lay", game.legal.lay[0]
    elif ask := game.legal.ask:
        route = "ask"
        body |= {"target": dice.choice(ask.targets), "rank": dice.choice(ask.ranks)}
        body["auto_fish"] = True
    else:
        route = "fish" if game.legal.fish else "end-turn"
    return request(f"{GAMES}/{game.id}/{route}", body, token)


def play_classic(dice: Random, games: int = sys.maxsize) -> Script:
    """Game after game against one normal computer. Creating one takes time but is no move."""
    for _ in range(games):
        seated = read_seated((yield request(GAMES, {}), False))
        game = seated.game
        while game.status == "playing":
            game = read_game((yield next_move(game, seated.token, dice), True))


class Connection:
    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._got = b""

    def read_some(self) -> bytes | None:
        """Read once. Returns the answer's body if that completed it."""
        if not (more := self.socket.recv(65536)):
            raise ConnectionError("the server hung up")
        self._got += more
        head, gap, body = self._got.partition(b"\r\n\r\n")
        if not gap or len(body) < int(head.split(b"Content-Length: ")[1].split(b"\r")[0]):
            return None
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(self._got.decode())
        self._got = b""
        return body

    def read(self) -> bytes:
        while (body := self.read_some()) is None:
            pass
        return body

    def call(self, data: bytes) -> bytes:
        self.socket.sendall(data)
        return self.read()


@dataclass
class _Client:
    connection: Connection
    script: Script
    next_request: bytes
    is_move: bool
    due: float = 0.0


@dataclass
class Run:
    seconds: float = 0.0
    requests: int = 0
    latencies: list[float] = field(default_factory=list)  # of the moves

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds


def drive(
    port: int,
    scripts: Iterator[Script],
    seconds: float,
    moves: float = float("inf"),
    pace: float | None = None,
) -> Run:
    """Run clients until the time, the moves or their scripts are used up.

    Without `pace`, each sends as soon as it is answered. With it, that many requests a second
    fall due at even intervals, and a late start counts towards a request's latency.
    """
    selector, idle, run = selectors.SelectSelector(), deque[_Client](), Run()
    for _ in range(CONNECTIONS):
        script = next(scripts)
        client = _Client(Connection(port), script, *next(script))
        selector.register(client.connection.socket, selectors.EVENT_READ, client)
        idle.append(client)
    began = now = time.perf_counter()
    while now - began < seconds and len(run.latencies) < moves and selector.get_map():
        due = began + run.requests / pace if pace else now
        if idle and due <= now:
            client = idle.popleft()
            client.due = due
            client.connection.socket.sendall(client.next_request)
            run.requests += 1
            continue
        for key, _ in selector.select(due - now if idle else 1):
            client = key.data
            if (body := client.connection.read_some()) is not None:
                if client.is_move:
                    run.latencies.append(time.perf_counter() - client.due)
                try:
                    client.next_request, client.is_move = client.script.send(body)
                    idle.append(client)
                except StopIteration:
                    selector.unregister(client.connection.socket)
                    client.connection.socket.close()
        now = time.perf_counter()
    run.seconds = now - began
    for key in selector.get_map().values():
        key.data.connection.socket.close()
    return run


def classic_players(seed: int = 0) -> Iterator[Script]:
    dice = Random(seed)
    while True:
        yield play_classic(dice)


def classic_games(games: int) -> Iterator[Script]:
    """Players who finish this many games between them, and stop."""
    dice = Random(0)
    for client in range(CONNECTIONS):
        yield play_classic(dice, len(range(client, games, CONNECTIONS)))
