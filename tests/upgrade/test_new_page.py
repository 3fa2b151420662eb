"""Programs written against a release, at an ordinary table that today's page has set."""

import sys
import time
from contextlib import ExitStack, closing

import httpx
import pytest
from playwright.sync_api import expect

from gofish.service.tables import Tables
from gofish.settings import Limits
from gofish.store import open_store
from gofish.tables.clock import STAND_IN_SECONDS
from gofish.web.app import create_app
from tests.browser.visitor import Visitor
from tests.clients.test_example_bot import bot as running
from tests.support import client
from tests.support.client import Api, ok, on_turn
from tests.support.generating import GeneratedPlayer


@pytest.fixture
def ada(browser, new):
    visitor = Visitor(browser, new.url)
    yield visitor
    visitor.page.context.close()
    assert visitor.errors == []


def open_table(host, seats, game="Classic"):
    host.open().button("Play with friends").tap()
    host.choose("By invitation")
    host.more_choices().page.get_by_role("combobox", name="Game", exact=True).select_option(game)
    host.find("dialog").get_by_role("radio", name=str(seats)).tap()
    host.button("Open the table").tap()
    expect(host.find("#lobby")).to_be_visible()


def test_an_old_client_finishes_a_game_at_its_table(ada, new, old_client):
    open_table(ada, seats=4, game="Backstab")
    table = ada.seat()
    assert table.get()["group_id"] == table.id
    ada.page.close()

    # One more server on that database, with a clock that the test can put forward.
    ahead = [0]
    with closing(open_store(new.database)) as store:
        tables = Tables(store, lambda: time.time() + ahead[0])
        transport = httpx.WSGITransport(create_app(tables, Limits()))
        api = Api(transport=transport)
        bot = GeneratedPlayer(old_client, "http://test", transport=transport)
        bot.join(table.id)
        host = client.Seat(api, table.token, table.get())
        ben = api.join(table.id, name="Ben")
        host.do("start")
        late = api.join(table.id, name="Cy", take_over=True)
        seats = [host, client.Seat(api, bot.token, {"id": table.id, "you": 1}), ben, late]
        stood_in = False
        while seat := on_turn(seats):
            if seat is seats[1]:
                bot.call("games.get_game", after=bot.game.version)
                bot.follow_hint()
            elif not stood_in:
                ahead[0] += STAND_IN_SECONDS
                stood_in = (ben if seat is host else host).do("stand-in", seat=seat.game["you"])
                seat.do("resume")
                for leaver in ben, late:  # computers are quicker
                    leaver.do("leave")
            else:
                move = ok(seat.get("hint"))["move"]
                seat.do("moves", **move, auto_end=move["action"] == "ask" or None)
        assert stood_in
        game = bot.call("games.get_game")
        assert game.status == "finished"
        assert game.to_dict()["events"] == seats[1].look()["events"]
        assert bot.call("coaching.get_review").asks

        # The group goes on to its next game, and the client with it.
        following = bot.call("friends.rematch")
        assert (following.id, following.you) == (host.look()["rematch_id"], 1)


def test_its_example_bots_play_a_game_at_its_table(ada, new, checkout):
    examples = checkout.folder / "examples"
    players = [([sys.executable, "-I", "-S", examples / "bot.py"], [])]
    if (examples / "bot.js").exists():
        players.append(([*checkout.gofish, "play", f"node {examples / 'bot.js'}"], ["--join"]))
    open_table(ada, seats=1 + len(players))
    table = ada.seat()
    with ExitStack() as stack:
        bots = [
            stack.enter_context(running(new, *flags, table.id, command=command))
            for command, flags in players
        ]
        ada.move_and_wait()
        assert not any(player["away"] for player in table.get()["players"])
        table.post("leave")  # a computer is quicker
        for each in bots:
            output = each.communicate(timeout=60)[0]
            assert each.returncode == 0, output
    game = table.get()
    assert game["status"] == "finished"
    assert not any(player["away"] for player in game["players"][1:])
