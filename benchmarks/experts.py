"""The slowest kind of request: one in which a full table of experts takes its turns."""

import time
from random import Random
from statistics import median, quantiles

from benchmarks.clients import GAMES, Connection, next_move, read_game, read_seated, request
from benchmarks.measure import ms, report, sqlite_file
from tests.support.servers import Server

DEALS = 30


def _replies(connection: Connection, level: str, seed: int) -> list[float]:
    """The times of those requests in a ten-seat game that let the computers play."""
    body = {"variant": "backstab", "opponents": [level] * 9, "seed": f"bench:{seed}"}
    seated, dice, times = read_seated(connection.call(request(GAMES, body))), Random(seed), []
    game = seated.game
    while game.status == "playing":
        move, began = next_move(game, seated.token, dice), time.perf_counter()
        answer = connection.call(move)
        if b"/end-turn" in move:
            times.append(time.perf_counter() - began)
        game = read_game(answer)
    return times


def nine_experts() -> None:
    experts, normals = list[float](), list[float]()
    with sqlite_file() as path, Server(f"sqlite:///{path}") as server:
        connection = Connection(server.port)
        for seed in range(DEALS):
            experts += _replies(connection, "expert", seed)
            normals += _replies(connection, "normal", seed)
    tail = f"99th percentile {ms(quantiles(experts, n=100)[98])}, slowest {ms(max(experts))}"
    detail = f"{ms(median(experts))} and {ms(median(normals))}; {tail}"
    ratio = median(experts) / median(normals)
    report("a reply by nine experts / by nine normal computers", f"{ratio:.1f}", detail)
