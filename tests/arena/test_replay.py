"""`gofish replay` serves the page and the games that it was given, and no other file."""

import json
import re
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest

from gofish import Game
from gofish.arena.replay import NoReplay, ReplayServer, read_record
from gofish.page_files import PAGE


@contextmanager
def served(path, game=None):
    def get(name, **headers):
        connection = HTTPConnection("127.0.0.1", server.server_port)
        connection.request("GET", name, headers=headers)
        with connection.getresponse() as answer:
            return answer.read().decode(errors="replace") if answer.status == 200 else answer.status

    with ReplayServer(Path(path), game, port=0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server.url, get
        finally:
            server.shutdown()


def finished(seed):
    game = Game(seed=seed)
    while not game.over:
        game.play(game.suggest("normal"))
    return game.record()


def test_a_game_is_served_beside_the_page(desk):
    Path("my game.json").write_text(json.dumps(finished(1)))
    with served("my game.json") as (url, get):
        assert url.endswith("/?replay=game.json")
        assert "Go Fish" in get("/?replay=game.json")
        for file in PAGE.rglob("*.*"):
            assert get(f"/{file.relative_to(PAGE).as_posix()}") != 404, file
        assert json.loads(get("/game.json")) == finished(1)
        assert {get(name) for name in ("/../package.json", "/%2e%2e/package.json", "/js")} == {404}
        assert get("/game.json", Host="elsewhere.invalid") == 404


def test_a_tournaments_page_links_to_its_losses(desk):
    desk.tournament("easy", "normal", "--games=10")
    with served("out") as (url, get):
        page = get("/" + url.split("/", 3)[3])
        assert '<body class="served">' in page
        links = re.findall(r'href="/\?replay=(.*?)"', page)
        assert {json.loads(get(f"/{link}"))["status"] for link in links} == {"finished"}
        assert get("/results/games/../ranking.json") == 404
    with served("out", game=3) as (_, get):
        assert json.loads(get("/game.json")) == desk.records()[2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_line_is_chosen_from_many_however_the_file_was_saved(desk, encoding):
    lines = [json.dumps(finished(seed)) for seed in (1, 2)]
    Path("games.jsonl").write_bytes("\r\n\r\n".join(lines).encode(encoding))
    assert json.loads(read_record(Path("games.jsonl"), None)) == finished(1)
    assert json.loads(read_record(Path("games.jsonl"), 2)) == finished(2)
    with pytest.raises(NoReplay, match="has no game 3"):
        read_record(Path("games.jsonl"), 3)


def test_a_game_in_play_is_refused(desk):
    Path("game.json").write_text(json.dumps(Game().view(0)))
    assert "not one finished game" in desk.refusal("replay", "game.json")
