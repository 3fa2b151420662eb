"""`gofish play` with a bot, against a real server."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.client import Api
from tests.support.commands import PATH, SEEDED_SCRIPT, need, run
from tests.support.contract import ROOT
from tests.support.nginx import PASSWORD, school
from tests.support.servers import SEEDED_GOFISH

SEES_ALL = "assert [e['seq'] for e in game['events']] == list(range(1, game['version'] + 1))"


@contextmanager
def playing(*words):
    with subprocess.Popen(
        [*SEEDED_GOFISH, "play", "--stay=0", *words],
        env=os.environ | {"PATH": PATH},
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def play_until_over(me):
    while me.game["status"] != "finished":
        if any(me.game["legal"].values()):
            me.move()
        else:
            me.look(after=me.game["version"], wait=30)


def test_with_no_code_it_plays_a_computer(desk, server):
    assert "Won by" in desk.run("play", desk.bot("ada.py", SEES_ALL), "--url", server.url)


def test_a_file_and_a_command_play_with_a_person_through_a_restart(desk, start_server):
    need("node")
    server = start_server("--workers", "1")
    with Api(server.url) as api:
        me = api.create(variant="pond", opponents=["human", "human"], rules={"rank_count": 8})
        link = f"{server.url}/?game={me.id}"
        with playing(desk.bot("ada.py", SEES_ALL), "--join", link) as ada:
            assert ada.stdout.readline() == f"Seat 1 in game {me.id}\n"
            code = ["--join", f"{me.id[:5]} {me.id[5:]}".lower(), "--url", f"{server.url}/"]
            with playing(f"node {ROOT / 'examples/bot.js'}", *code, "--name", "Cy") as cy:
                assert cy.stdout.readline().startswith("Seat 2")
                server.kill()
                server.start()
                play_until_over(me)
                assert (ada.wait(30), cy.wait(30)) == (0, 0)
        seated = [(each["name"], each["away"]) for each in me.game["players"][1:]]
        assert seated == [("ada", False), ("Cy", False)]


def test_ctrl_c_gives_the_seat_back(desk, server):
    with Api(server.url) as api:
        me = api.create(opponents=["human", "human"])
        with playing(desk.bot("ada.py"), "--join", me.id, "--url", server.url) as ada:
            ada.stdout.readline()
            ada.send_signal(signal.SIGINT)
            assert ada.wait(30) == 130
        assert me.look()["players"][1]["kind"] == "open"


@pytest.mark.parametrize(
    ("each_move", "told"),
    [("1 / 0", "ZeroDivisionError"), ("move = {'action': 'end-turn'}", "wrong_phase")],
)
def test_a_bot_that_fails_says_why_and_keeps_nobody_waiting(desk, server, each_move, told):
    with Api(server.url) as api:
        me = api.create(opponents=["human"], seed="example")  # seat 1 begins
        bot = desk.bot("ada.py", each_move)
        assert told in desk.refusal("play", bot, "--join", me.id, "--url", server.url)
        assert me.look()["players"][1]["away"]
        assert me.game["turn"]["seat"] == 0


def test_a_wrong_code_or_address_is_explained(desk, server):
    play = ["play", desk.bot("ada.py"), "--url"]
    assert "No game has this id" in desk.refusal(*play, server.url, "--join", "nonsense")
    with socket.create_server(("127.0.0.1", 0)) as ours:
        url = f"127.0.0.1:{ours.getsockname()[1]}"
        ours.shutdown(socket.SHUT_RDWR)  # still ours, but it refuses callers
        assert "Is a server running there?" in desk.refusal(*play, url)


def test_it_and_the_example_get_past_a_schools_password(desk, server, tmp_path, monkeypatch):
    with school(tmp_path, server) as page:
        play = ["play", desk.bot("ada.py"), "--rule=rank_count=4", "--url"]
        right = page.replace("://", "://{}:{}@".format(*PASSWORD))
        wrong = page.replace("://", "://class:s3/cr#t@")
        assert "SSL_CERT_FILE" in desk.refusal(*play, right)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "certificate"))
        assert "://NAME:PASSWORD@127.0.0.1" in desk.refusal(*play, page)
        assert desk.refusal(*play, wrong).endswith(
            f" {page[:-1]} did not accept that name and password.\n"
        )
        assert "Won by" in desk.run(*play, right)

        example = [sys.executable, *SEEDED_SCRIPT, ROOT / "examples/bot.py"]
        assert "Won by" in run(*example, GOFISH_URL=right.replace(" ", "%20"))
        environment = os.environ | {"GOFISH_URL": wrong}
        refused = subprocess.run(example, env=environment, capture_output=True, text=True)
        assert "401" in refused.stderr
        assert "s3" not in refused.stderr
