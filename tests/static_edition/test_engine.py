"""The built site's engine under Pyodide in Node, beside the same app under CPython."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from gofish.game.variants import VARIANTS
from tests.conftest import Clock
from tests.support.client import Api, ok, on_turn
from tests.test_migration import check_games, restore

pytestmark = pytest.mark.xdist_group("static-engine")


@contextmanager
def engine_of(built_site, database=os.devnull, now=Clock.now):
    files = [
        next(built_site.glob("runtime/*")),
        next(built_site.glob("static/*/engine/app.zip")),
        database,
        str(now),
    ]
    command = ["node", Path(__file__).with_name("pipe.js"), *files]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:

        def send(request):
            sent = {
                "method": request.method,
                "path": request.url.raw_path.decode().removeprefix("/api/v1"),
                "headers": dict(request.headers),
                "body": request.read().hex(),
            }
            node.stdin.write(json.dumps(sent).encode() + b"\n")
            node.stdin.flush()
            answer = json.loads(node.stdout.readline())
            body = bytes.fromhex(answer["body"])
            return httpx.Response(answer["status"], headers=answer["headers"], content=body)

        yield Api(transport=httpx.MockTransport(send))


@pytest.fixture(scope="module")
def in_browser(built_site):
    with engine_of(built_site) as api:
        yield api


def whole_game(api, variant, level):
    """Every answer of a game with hints."""
    token = f"{variant}-{level}".ljust(32, "0")
    opponents = [level] * (VARIANTS[variant].default_players - 1)
    me = api.create(variant=variant, opponents=opponents, seed=token, token=token)
    answers = [me.game]
    while me.game["status"] == "playing":
        answers += [ok(me.get("hint", style="expert")), me.move()]
    answers += [ok(me.get(route)) for route in ("", "review", "par")]
    return answers


@pytest.mark.parametrize("level", ["gentle", "easy", "normal", "expert"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_same_seed_and_moves_give_the_same_game(api, in_browser, variant, level):
    assert whole_game(in_browser, variant, level) == whole_game(api, variant, level)


def test_a_table_of_people_plays_and_a_long_poll_is_answered_at_once(in_browser):
    seats = in_browser.friends(rules={"rank_count": 6, "book_size": 2})
    version = seats[0].look()["version"]
    assert seats[0].look(after=version, wait=30)["events"] == []
    watched = {"games": {seats[0].id: version}, "wait": 30}
    assert ok(in_browser.post("/api/v1/watch", json=watched))["changed"] == {}
    while seat := on_turn(seats):
        seat.move()
    assert ok(seats[0].post("rematch"))["id"] != seats[0].id


def test_games_of_an_earlier_format_are_migrated(built_site, tmp_path):
    restore("3", f"sqlite:///{tmp_path / 'games.db'}")
    with engine_of(built_site, tmp_path / "games.db") as api:
        check_games(api, "3")


def test_the_deck_editor_has_its_libraries(api, in_browser):
    names = "/api/v1/emoji?language=de"
    assert ok(in_browser.get(names)) == ok(api.get(names))
    rows = [["Hund", "dog"], ["=1+1", "二"]]
    file = ok(in_browser.post("/api/v1/workbooks/write", json={"rows": rows}))
    assert ok(in_browser.post("/api/v1/workbooks/read", json=file))["sheets"][0]["rows"] == rows
