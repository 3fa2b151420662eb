"""Programs that were written against a real release, run against today's code."""

import json
import re
import sys

import httpx
import pytest

from gofish.settings import Limits
from gofish.web.app import create_app
from tests.clients.test_example_bot import bot
from tests.support.client import SHORT_GAME, Api, ok, on_turn
from tests.support.commands import run
from tests.support.generating import GeneratedPlayer
from tests.support.releases import ROOT
from tests.support.servers import wait_until

LIST_FLAGS = """
import json, click
from gofish.cli import gofish

def flags(command, path):
    for each in command.params:
        name = each.opts[0] if isinstance(each, click.Option) else each.name
        # The arena now chooses its default seed later, and the test of its output covers that.
        default = None if callable(each.default) or name == "--seed" else repr(each.default)
        yield f"{path} {name}", [each.envvar, default, each.multiple, each.nargs, each.required]
    for name, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{path} {name}")

print(json.dumps(dict(flags(gofish, "gofish"))))
"""


def test_the_kept_files_are_as_they_were_published(checkout):
    version, _, number = checkout.release
    samples = [f"tests/tables/formats/{number}.{kind}" for kind in ("sql", "json")]
    kept = {name: name for name in samples}
    kept[f"openapi/released/{version}.json"] = "openapi/openapi.json"
    names = f"tests/upgrade/names/{version}.json"
    if version != "1.0.0":  # whose names were listed afterwards
        kept[names] = names
    for ours, published in kept.items():
        assert (ROOT / ours).read_bytes() == (checkout.folder / published).read_bytes(), ours


def test_every_flag_keeps_its_variable_and_its_default(checkout):
    released = json.loads(run(*checkout.python(LIST_FLAGS)))
    today = json.loads(run(sys.executable, "-c", LIST_FLAGS))
    assert "gofish serve --port" in released
    # Raised for a school behind one address. Whatever it allowed, it still allows.
    limit = "gofish serve --create-limit"
    released[limit] = ["1500" if each == "300" else each for each in released[limit]]
    # With no bot a person plays, so it is no longer required.
    if "gofish play bot" in released:
        released["gofish play bot"][-1] = False
    assert {flag: today.get(flag) for flag in released} == released


def test_the_arena_plays_the_same_games_and_prints_the_same_table(checkout):
    line = "arena normal easy --games 20 --variant pond --players 3 --rule book_size=2"
    released, today = (
        re.sub(r"[\d.]+ ms", "", run(*command, *line.split())).split()
        for command in (checkout.gofish, ["gofish"])
    )
    assert today == released


def test_the_releases_own_tests_of_the_rules_pass(checkout):
    """Run in its folder, they import its helpers and today's `gofish`."""
    tests = ["tests/game", "--ignore", "tests/game/test_properties.py"]
    assert " passed" in run(sys.executable, "-m", "pytest", "-q", *tests, cwd=checkout.folder)


def test_its_example_bot_plays_through_an_upgrade(checkout, site, old, new):
    command = [sys.executable, "-I", "-S", checkout.folder / "examples/bot.py"]
    site.use(old, new)
    with bot(site, command=command) as process:
        game_id = process.stdout.readline().split()[-1]
        wait_until(lambda: site.refusals(old) or process.poll() is not None)
        site.use(new)
        assert process.communicate(timeout=60)[0].startswith("Won by")
    with Api(new.url) as api:
        assert api.watch(game_id)["status"] == "finished"


def test_its_example_bot_joins_an_ordinary_table(checkout, server):
    command = [sys.executable, "-I", "-S", checkout.folder / "examples/bot.py"]
    with Api(server.url) as api:
        host = api.create(opponents=["human", "easy"], rules=SHORT_GAME, seed="ordinary")
        with bot(server, host.id, command=command) as process:
            assert process.stdout.readline() == f"Seat 1 in game {host.id}\n"
            host.do("leave")
            assert process.communicate(timeout=60)[0].splitlines()[-1].startswith("Won by")


@pytest.mark.parametrize("variant", ["classic", "pond", "backstab"])
def test_its_generated_client_plays_at_an_ordinary_table(old_client, tables, variant):
    transport = httpx.WSGITransport(create_app(tables, Limits()))
    host = Api(transport=transport).create(
        variant=variant, opponents=["human", "easy", "easy"], seed="ordinary"
    )
    guest = GeneratedPlayer(old_client, "http://test", transport=transport)
    guest.join(host.id)
    while turn := host.look(after=10**6)["turn"]:
        if turn["seat"] == host.game["you"]:
            host.move()
        else:
            guest.follow_hint()
    game = guest.call("games.get_game")
    assert game.status == "finished"
    assert len(game.events) == host.game["version"]
    assert guest.call("coaching.get_review").asks


def test_its_generated_client_reads_a_table_where_others_use_what_is_new(old_client, api, clock):
    host = api.create(variant="backstab", opponents=["human"] * 9, seed="released")
    seats = [host, *(api.join(host.id) for _ in range(4))]
    answers = [host.do("remove", seat=4), host.do("start", drop_open=True)]
    seats.pop()
    clock.now += 30
    slow = on_turn(seats)
    answers.append(seats[seats.index(slow) - 1].do("stand-in", seat=slow.game["you"]))
    slow.do("resume")
    answers.append(host.do("remove", seat=seats.pop().game["you"]))
    while seat := on_turn(seats):
        move = ok(seat.get("hint"))["move"]
        seat.do("moves", **move, auto_end=move["action"] == "ask" or None)
    answers += [seats[1].look(), seats[1].do("rematch", name="Benny")]
    for answer in answers:
        assert old_client("models").Game.from_dict(answer).to_dict()["events"] == answer["events"]
