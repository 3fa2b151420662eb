"""A Go Fish bot that needs only Python. Replace `choose` with your own ideas.

python examples/bot.py               play a new game against a computer
python examples/bot.py 7K3M9QXW2B    sit down at a friend's table
gofish arena examples/bot.py normal  see how good it is
"""

import json
import os
import random
import sys
import time
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen
from uuid import uuid4

GAMES = os.environ.get("GOFISH_URL", "http://127.0.0.1:8000").rstrip("/") + "/api/v1/games"
TABLE_MOVED_ON = ("stale_version", "away", "not_your_turn", "game_over")
Json = dict[str, Any]


def choose(game: Json) -> Json:
    """The next move. `legal` lists all that is allowed, and `events` all that has happened."""
    legal = game["legal"]
    if legal["lay"]:
        return {"action": "lay", "rank": legal["lay"][0]}
    if ask := legal["ask"]:
        target, rank = random.choice(ask["targets"]), random.choice(ask["ranks"])
        return {"action": "ask", "target": target, "rank": rank}
    return {"action": "fish" if legal["fish"] else "end-turn"}


def call(path: str, token: str = "", body: Json | None = None) -> Any:
    """Send until there is an answer. A move carries its `version`, so it is played only once."""
    data = None if body is None else json.dumps(body).encode()
    request = Request(GAMES + path, data, {"Authorization": f"Bearer {token}"} if token else {})
    for attempt in range(30):
        time.sleep(min(attempt, 2))
        try:
            with urlopen(request, timeout=40) as response:
                return json.load(response)
        except HTTPError as error:
            if error.code < 500:
                problem = json.load(error)
                if token and problem["code"] in TABLE_MOVED_ON:  # so look again
                    return call(path.rpartition("/")[0], token)
                sys.exit(problem["detail"] + (f" The request was {body}." if token else ""))
        except (OSError, HTTPException):
            print(f"No answer from {GAMES}. Trying again.", file=sys.stderr)
    sys.exit("Giving up.")


def main() -> None:
    token = uuid4().hex  # with a token of our own, a retry cannot take a second seat
    where = f"/{quote(sys.argv[1])}/join" if sys.argv[1:] else ""
    path = "/" + call(where, "", {"name": "Bot", "token": token})["game"]["id"]
    game = call(path, token)
    me, events = game["you"], list(game["events"])
    print(f"Seat {me} in game {game['id']}", flush=True)
    while game["status"] != "finished":
        if game["players"][me]["away"]:
            call(f"{path}/resume", token, {})
            game = call(path, token)
        elif game["turn"] and game["turn"]["seat"] == me:
            move: Any = choose(game | {"events": events})
            if isinstance(move, tuple):  # a route and its body will do too
                move = {"action": move[0], **move[1]}
            game = call(f"{path}/moves", token, move | {"version": game["version"]})
        else:
            game = call(f"{path}?after={game['version']}&wait=30", token)
        # An answer may hold only the newest events. `version` counts them all.
        events = events[: game["version"] - len(game["events"])] + game["events"]
    print("Won by", " and ".join(game["players"][seat]["name"] for seat in game["winners"]))


if __name__ == "__main__":
    main()
