import os
import subprocess
import sys
from contextlib import contextmanager

from tests.arena.test_play import play_until_over
from tests.support.client import SHORT_GAME, Api
from tests.support.commands import SEEDED_SCRIPT, run
from tests.support.contract import ROOT

# With the standard library alone.
BOT = [sys.executable, "-I", "-S", *SEEDED_SCRIPT, ROOT / "examples/bot.py"]


@contextmanager
def bot(server, *arguments, command=BOT, stay=0):
    environment = {**os.environ, "GOFISH_URL": server.url, "GOFISH_STAY": str(stay)}
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([*command, *arguments], env=environment, **output) as process:
        try:
            yield process
        finally:
            process.kill()


def test_alone_it_plays_a_computer(server):
    assert "Won by" in run(*BOT, GOFISH_URL=server.url)


def test_it_joins_by_a_code_and_plays_on_through_a_restart(start_server):
    server = start_server("--workers", "1")
    with Api(server.url) as api:
        me = api.create(variant="pond", opponents=["human", "easy"], seed="bot", rules=SHORT_GAME)
        with bot(server, f"{me.id[:5]} {me.id[5:]}".lower()) as process:
            assert process.stdout.readline() == f"Seat 1 in game {me.id}\n"
            server.kill()
            server.start()
            while me.game["status"] != "finished":
                if me.game["turn"] and me.game["turn"]["seat"] == 0:
                    me.move()
                else:
                    me.look(after=me.game["version"], wait=30)
            assert process.communicate(timeout=30)[0].splitlines()[-1].startswith("Won by")


def test_a_wrong_code_is_explained(server):
    with bot(server, "nonsense") as process:
        assert process.communicate(timeout=30)[0].startswith("No game has this id")


def changed(tmp_path, first_line_of_choose):
    source = (
        BOT[-1].read_text().replace("    legal = ", f"    {first_line_of_choose}\n    legal = ")
    )
    (tmp_path / "bot.py").write_text(source)
    return [*BOT[:-1], tmp_path / "bot.py"]


def test_an_illegal_move_ends_it_with_the_reason(server, tmp_path):
    with bot(server, command=changed(tmp_path, "return {'action': 'end-turn'}")) as process:
        assert process.communicate(timeout=30)[0].splitlines()[-1].startswith("You cannot do that")
        assert process.returncode == 1


def test_it_plays_families_and_stays_for_the_rematch(server):
    with Api(server.url) as api:
        me = api.create(
            variant="families", opponents=["human"], answers=True, rules={"rank_count": 4}
        )
        with bot(server, me.id, stay=30) as process:
            for _ in range(2):
                assert process.stdout.readline() == f"Seat 1 in game {me.id}\n"
                play_until_over(me)
                assert process.stdout.readline().startswith("Won by")
                me.do("rematch")


def test_against_another_bot_it_sees_every_event(server, tmp_path):
    check = "assert [e['seq'] for e in game['events']] == list(range(1, game['version'] + 1))"
    command = changed(tmp_path, check)
    with Api(server.url) as api:
        host = api.create(opponents=["human", "human"], rules={"book_size": 2})
        with bot(server, host.id, command=command) as one, bot(server, host.id) as other:
            while host.game["status"] != "finished":
                if host.game["turn"] and host.game["turn"]["seat"] == 0:
                    host.move()
                else:
                    assert one.poll() in (None, 0), one.stdout.read()
                    host.look(after=host.game["version"], wait=1)
            assert (one.wait(30), other.wait(30)) == (0, 0)
