"""Games brought to a given point through the API, for a browser to pick up."""

import json
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]


def call(url: str, path: str, body: Json | None = None, token: str | None = None) -> Json:
    request = urllib.request.Request(
        f"{url}/api/v1{path}",
        data=None if body is None else json.dumps(body).encode(),
        headers={"Authorization": f"Bearer {token}"} if token else {},
    )
    with urllib.request.urlopen(request, timeout=30) as response:
        answer: Json = json.load(response)
    return answer


@dataclass
class Seat:
    url: str
    id: str
    token: str

    @classmethod
    def create(cls, url: str, **order: Any) -> "Seat":
        answer = call(url, "/games", order)
        return cls(url, answer["game"]["id"], answer["token"])

    def invite(self, **who: Any) -> "Seat":
        return Seat(self.url, self.id, call(self.url, f"/games/{self.id}/join", who)["token"])

    def get(self, route: str = "") -> Json:
        return call(self.url, f"/games/{self.id}{route}", token=self.token)

    def post(self, action: str, **body: Any) -> Json:
        return call(self.url, f"/games/{self.id}/{action}", body, self.token)

    def play_until(self, done: Callable[[Json], object] = lambda _: False) -> Json:
        """Follow the hints until `done`, or to the end."""
        game = self.get()
        while game["status"] == "playing" and not done(game):
            game = self.post(**self.get("/hint")["move"])
        return game

    def play_blindly(self) -> Json:
        """Play to the end with no hints and no memory, which misses clues."""
        game = self.get()
        while game["status"] == "playing":
            if ask := game["legal"]["ask"]:
                game = self.post("ask", target=ask["targets"][0], rank=ask["ranks"][0])
            else:
                game = self.post("fish")
        return game


def crowded_table(url: str) -> Seat:
    """Ten seats with long names, where seat 0 is to ask and holds all fourteen ranks."""
    host = Seat.create(url, variant="backstab", opponents=["human"] * 9, seed="crowd-262")
    seats = [host, *(host.invite(name=f"Wilhelmina Waterworth {n}") for n in range(1, 10))]
    game = host.get()
    while True:
        turn = game["turn"]["seat"]
        game = seats[turn].get("?after=100000")
        ranks = {card["rank"] for card in game["hand"]}
        if not game["legal"]["ask"]:
            game = seats[turn].post("end-turn")
        elif turn == 0 and len(ranks) == 14:
            return host
        else:
            assert game["pool_count"], "this seed never gives seat 0 every rank"
            # Asking for seven always misses, so both draw a card and hand the turn back.
            target = 0 if turn else 1
            game = seats[turn].post("ask", target=target, rank=min(ranks), count=7, auto_fish=True)
