"""Today's page with an old server among those that answer, and with an old client at its table."""

import time
from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect

from gofish.service.tables import Tables
from gofish.settings import Limits
from gofish.store import open_store
from gofish.tables.clock import STAND_IN_SECONDS
from gofish.web.app import create_app
from tests.browser.games import Seat
from tests.browser.visitor import Visitor
from tests.support import client
from tests.support.client import Api, ok, on_turn
from tests.support.generating import GeneratedPlayer
from tests.upgrade import only


@pytest.fixture
def ada(browser, site):
    visitor = Visitor(browser, site.url)
    yield visitor
    visitor.page.context.close()
    assert [error for error in visitor.errors if "Failed to load resource" not in error] == []


def open_table(host, seats, game="Classic"):
    host.open().button("Play with friends").tap()
    host.choose("By invitation")
    host.find("#table-setup select").first.select_option(game)
    host.find("dialog").get_by_role("radio", name=str(seats)).tap()
    host.button("Open the table").tap()
    expect(host.find("#lobby")).to_be_visible()


@only.first_release
def test_a_host_plays_while_old_and_new_servers_take_turns(ada, site, old, new):
    site.use(old, new)
    open_table(ada, seats=3)
    seat = ada.seat(new.url)
    assert seat.get()["latecomers"]
    ben = seat.invite(name="Ben")
    expect(ada.find(".waiting")).to_contain_text("Ben")
    ada.button("Start").tap()
    site.use(old, new)
    ada.button("Start with those here").tap()
    expect(ada.find("#table")).to_be_visible()
    assert len(seat.get()["players"]) == 2
    ben.post("leave")
    for _ in range(2):
        ada.shows(seat.get())
        ada.move_and_wait()

    ada.open().find(f"#my-games [data-game='{seat.id}']").tap()
    ada.shows(seat.get())
    assert ada.seat(new.url) == seat
    assert {422, 503} <= {status for _, status in site.refusals(old)}


@only.first_release
def test_a_guest_whose_answer_is_lost_keeps_the_seat_that_an_old_server_then_refuses(
    ada, site, old, new
):
    host = Seat.create(new.url, opponents=["human", "human"], latecomers=True)
    site.use(new)
    ada.open(f"?game={host.id}")

    def lose_the_answer(route):
        route.fetch()
        site.use(old, files=new)
        route.abort()

    ada.page.route("**/join", lose_the_answer, times=1)
    with ada.page.expect_response(lambda answer: "/join" in answer.url and answer.status == 503):
        ada.button("Sit down").tap()
    site.use(new)
    expect(ada.find("#lobby[data-role=guest]")).to_be_visible()
    assert ada.seat(new.url).get()["you"] == 1
    assert (f"/api/v1/games/{host.id}/join", 422) in site.refusals(old)


@only.first_release
def test_it_plays_with_only_an_old_server(ada, site, old, new):
    site.use(old, files=new)
    ada.open().button("Play").tap()
    ada.move_and_wait()
    seat = ada.seat()
    ada.open().find(f"#my-games [data-game='{seat.id}']").tap()
    ada.shows(seat.get())
    assert ("/api/v1/watch", 404) in site.refusals(old)


def test_an_old_client_finishes_a_game_at_its_table(ada, site, new, old_client):
    site.use(new)
    open_table(ada, seats=4, game="Backstab")
    table = ada.seat()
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
