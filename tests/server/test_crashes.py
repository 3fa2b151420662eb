"""`kill -9` under load. `make crash-test` sets GOFISH_TEST_KILLS for the long run."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import httpx

from tests.support.client import SHORT_GAME, Api, Seat, ok, some_move
from tests.support.servers import wait_until

KILLS = int(os.environ.get("GOFISH_TEST_KILLS", "3"))  # one worker, both, then the server
ORDERS = [
    {"variant": "backstab"},
    {"variant": "classic"},
    *[{"variant": variant, "rules": SHORT_GAME} for variant in ("classic", "pond")] * 2,
]
MOVE_EVENTS = ("ask", "fish", "end_turn")


class Player:
    """Plays game after game, sends each request until it is answered, and keeps the answers."""

    def __init__(self, url, order):
        self.api, self.order = Api(url), order
        self.games = []  # each a seat, the events that it was told of, and the moves that it sent
        self.moves = self.retries = 0

    def play(self, enough):
        while not enough.is_set():
            me = Seat(self.api, **self.insist("/api/v1/games", self.order))
            told, sent = list(me.game["events"]), []
            while me.game["turn"]:
                route, body = some_move(me.game)
                body["version"] = me.game["version"]
                me.game = self.insist(f"/api/v1/games/{me.id}/{route}", body, me.headers)
                told += me.game["events"]
                sent.append(route.replace("-", "_"))
                self.moves += 1
            self.games.append((me, told, sent))

    def insist(self, path, body, headers=None):
        def attempt():
            try:
                response = self.api.post(path, json=body, headers=headers)
                if response.status_code != 503:
                    return ok(response)
            except httpx.TransportError:
                pass
            self.retries += 1
            return None

        return wait_until(attempt, seconds=60)

    def check(self):
        for me, told, sent in self.games:
            kept = me.look()["events"]
            assert kept[-1]["type"] == "end"
            assert len(kept) == len(told)
            for was_told, is_kept in zip(told, kept, strict=True):
                # At the end, what was hidden is shown.
                assert {
                    k: v for k, v in was_told.items() if v is not None
                }.items() <= is_kept.items()
            mine = [e["type"] for e in kept if e["type"] in MOVE_EVENTS and e["seat"] == 0]
            assert mine == [move for move in sent if move in MOVE_EVENTS]


def test_every_answered_move_is_kept_once_and_every_game_ends(start_server, database):
    server, dice, enough = start_server(database=database), Random(9), Event()
    players = [Player(server.url, order) for order in ORDERS]

    def moves():
        return sum(player.moves for player in players)

    with ThreadPoolExecutor(len(players)) as pool:
        runs = [pool.submit(player.play, enough) for player in players]
        try:
            for kill in range(KILLS):
                goal = moves() + dice.randrange(20, 80)
                wait_until(lambda goal=goal: moves() >= goal or any(run.done() for run in runs))
                if kill % 3 == 2:
                    server.kill()
                    server.start()
                else:
                    for pid in server.workers[: 1 + kill % 3]:
                        os.kill(pid, signal.SIGKILL)
        finally:
            enough.set()
        for run in runs:
            run.result()
    for player in players:
        player.check()
    retries, games = sum(p.retries for p in players), sum(len(p.games) for p in players)
    assert retries >= KILLS // 3, "the kills hit no request"
    print(f"{KILLS} kills, {moves()} moves, {games} games, {retries} requests sent again")
