"""From one player's move to the other's answer, while thousands of other requests wait."""

import time
from random import Random
from statistics import median

from benchmarks.clients import GAMES, Connection, next_move, read_game, read_seated, request
from benchmarks.measure import DATABASES, ms, report, resident_bytes
from tests.support.postgres import Postgres, pgbouncer
from tests.support.redis import Redis
from tests.support.servers import Server
from tests.support.wire import metric, until_waiting

CROWD = 5000
WAVE = 500  # all at once, some would wait too long for PostgreSQL and be told to retry
MOVES = 40  # behind PgBouncer alone, more would outlast the crowd's long polls


def _crowd(server: Server) -> list[Connection]:
    """Long polls, each on a game of its own. They last 30 seconds, so what follows is brief."""
    creator = Connection(server.port)
    seats = [read_seated(creator.call(request(GAMES, {}))) for _ in range(CROWD)]
    before, crowd = resident_bytes(server), []
    for seat in seats:
        crowd.append(Connection(server.port))
        path = f"{GAMES}/{seat.game.id}?after={seat.game.version}&wait=30"
        crowd[-1].socket.sendall(request(path, token=seat.token))
        if len(crowd) % WAVE == 0:
            until_waiting(server, len(crowd))
            creator.call(request(f"{GAMES}/{seat.game.id}"))  # queues behind their first reads
    each = (resident_bytes(server) - before) / CROWD
    report("  memory for each waiting request", f"{each / 1000:.0f} KB", f"of {CROWD:,}")
    return crowd


def _moves(mover: Connection, watcher: Connection | None) -> list[float]:
    """Time moves until their own answer or, given a watcher, until the other player's."""
    dice, times = Random(0), list[float]()
    while len(times) < MOVES:
        host = read_seated(mover.call(request(GAMES, {"opponents": ["human"]})))
        path = f"{GAMES}/{host.game.id}"
        tokens = [host.token, read_seated(mover.call(request(f"{path}/join", {}))).token]
        while len(times) < MOVES:
            game = read_game(mover.call(request(f"{path}?after=9999", token=tokens[0])))
            if game.status != "playing":
                break
            if not (game.legal.ask or game.legal.fish):
                tokens.reverse()
                continue
            if watcher:
                wait = request(f"{path}?after={game.version}&wait=30", token=tokens[1])
                watcher.socket.sendall(wait)
            time.sleep(dice.uniform(0.01, 0.03))  # thinking, out of step with the watcher's looks
            began = time.perf_counter()
            mover.socket.sendall(next_move(game, tokens[0], dice))
            assert read_game((watcher or mover).read()).version > game.version
            times.append(time.perf_counter() - began)
            if watcher:
                mover.read()
    return times


def wake(name: str, database: str, *flags: str) -> None:
    """Two servers of one worker each, so that the move is sure to cross between processes."""
    flags += ("--workers", "1", "--max-waiting", str(CROWD + 10))
    with Server(database, *flags) as moving, Server(database, *flags) as waiting:
        plain = median(_moves(Connection(moving.port), None))
        report(f"a plain move's round trip on {name}", ms(plain), "with nobody waiting")
        crowd = _crowd(waiting)
        times = _moves(Connection(moving.port), Connection(waiting.port))
        assert metric(waiting, "gofish_waiting_requests") == len(crowd), "the crowd left early"
    detail = f"slowest {ms(max(times))}"
    report("  from a move to the other player's answer", ms(median(times)), detail)


def each_way() -> None:
    for name, database in DATABASES.items():
        with database() as new_database:
            wake(name, new_database())
    with Postgres(durable=True) as postgres, Redis() as redis:
        wake("PostgreSQL, with Redis", postgres.new_database(), "--redis", redis.url)
        with pgbouncer(postgres, postgres.new_database()) as url:
            wake("PgBouncer", url)
        with pgbouncer(postgres, postgres.new_database()) as url:
            wake("PgBouncer, with Redis", url, "--redis", redis.url)
