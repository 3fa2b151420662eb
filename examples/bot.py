"""A Go Fish bot that needs only Python. Replace `choose` with your own ideas.

python examples/bot.py              play a new game against a computer
python examples/bot.py 7K3M9QXW2B   sit down at a friend's table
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
Json = dict[str, Any]


def choose(game: Json) -> tuple[str, Json]:
    """The route and the body of the next move. `legal` lists all that is allowed."""
    legal = game["legal"]
    if legal["lay"]:
        return "lay", {"rank": legal["lay"][0]}
    if ask := legal["ask"]:
        return "ask", {"rank": random.choice(ask["ranks"]), "target": random.choice(ask["targets"])}
    return "fish" if legal["fish"] else "end-turn", {}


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
            if error.code == 409 and token:  # the table has moved on, so look again
                return call(path.rpartition("/")[0], token)
            if error.code < 500:
                sys.exit(json.load(error)["detail"])
        except (OSError, HTTPException):
            print(f"No answer from {GAMES}. Trying again.", file=sys.stderr)
    sys.exit("Giving up.")


def main() -> None:
    if sys.argv[1:]:  # with a token of our own, a retry cannot take a second seat
        seat = call(f"/{quote(sys.argv[1])}/join", "", {"name": "Bot", "token": uuid4().hex})
    else:
        seat = call("", "", {"name": "Bot"})
    token, game = seat["token"], seat["game"]
    path, me = f"/{game['id']}", game["you"]
    print(f"Seat {me} in game {game['id']}", flush=True)
    while game["status"] != "finished":
        if game["players"][me]["away"]:
            game = call(f"{path}/resume", token, {})
        elif game["turn"] and game["turn"]["seat"] == me:
            route, body = choose(game)
            game = call(f"{path}/{route}", token, body | {"version": game["version"]})
        else:
            game = call(f"{path}?after={game['version']}&wait=30", token)
    print("Won by", " and ".join(game["players"][seat]["name"] for seat in game["winners"]))


if __name__ == "__main__":
    main()
