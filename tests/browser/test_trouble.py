import shutil
import sqlite3
import threading
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.games import Seat

FRONTEND = Path(__file__).parents[2] / "frontend"
NETWORK = "Failed to load resource"


def moves_since(seat, game, kind):
    events = seat.get(f"?after={game['version']}")["events"]
    return [event for event in events if event["type"] == kind and event["seat"] == 0]


def test_a_lost_answer_makes_one_move(visitor, server):
    seat = Seat.create(server.url, seed="lost")
    before = seat.get()
    ada = visitor(seat, tolerate=NETWORK)
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        answer = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=answer)

    ada.page.route("**/ask", lose_the_first_answer)
    ada.move_and_wait()
    assert [body["version"] for body in sent] == [before["version"]] * 2
    assert len(moves_since(seat, before, "ask")) == 1
    ada.shows(seat.get())
    expect(ada.find("#notice")).to_be_empty()


def test_a_double_tap_makes_one_move(visitor, server):
    seat = Seat.create(server.url, seed="twice")
    before = seat.get()
    ada = visitor(seat)
    sent = []
    ada.page.on("request", lambda request: request.method == "POST" and sent.append(request))
    ada.pick().dblclick()
    expect(ada.find("#table")).not_to_have_attribute("data-version", str(before["version"]))
    assert len(sent) == len(moves_since(seat, before, "ask")) == 1


def test_the_second_half_of_a_double_tap_does_not_press_the_next_button(visitor, server):
    seat = Seat.create(server.url, variant="backstab", seed="sets")
    seat.play_until(lambda game: game["legal"]["lay"])
    ada = visitor(seat)
    press = """(button, detail) => {
      button.dispatchEvent(new MouseEvent("click", {detail}));
      return "busy" in document.getElementById("table").dataset;
    }"""
    assert not ada.find("#actions .primary").evaluate(press, 2)
    assert ada.find("#actions .primary").evaluate(press, 1)


def test_a_move_made_in_another_tab_is_caught_up_with(visitor, server):
    seat = Seat.create(server.url, seed="tabs")
    ada = visitor(seat, tolerate="409")
    legal = seat.get()["legal"]["ask"]
    game = seat.post("ask", target=1, rank=legal["ranks"][0], auto_fish=True)
    ada.find("#hand button").last.tap()
    ada.find("#seats button").tap()
    ada.shows(game)


def test_the_game_outlives_the_server(visitor, start_server):
    own = start_server("--workers", "1")
    seat = Seat.create(own.url, seed="restart")
    before = seat.get()
    ada = visitor(seat, tolerate=NETWORK)
    own.kill()
    ada.pick().tap()
    expect(ada.find("#notice")).to_contain_text("Connection lost")
    own.start()
    expect(ada.find("#notice")).to_be_empty()
    ada.shows(seat.get())
    assert len(moves_since(seat, before, "ask")) == 1
    ada.move_and_wait()


def test_an_expired_game_says_so_and_offers_a_new_one(visitor, server):
    seat = Seat.create(server.url, seed="expired")
    ada = visitor(seat, tolerate="404")
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database, database:
        database.execute("UPDATE games SET expires_at = 0 WHERE id = ?", [seat.id])
    ada.pick().tap()
    expect(ada.find("dialog")).to_contain_text("expired")
    ada.button("Deal a new game").tap()
    assert ada.has_move()
    assert [kept["id"] for kept in ada.stored()["games"]] == [ada.seat().id] != [seat.id]


def test_unknown_events_and_fields_are_ignored(visitor, server):
    def add_news(route):
        game = route.fetch().json()
        game["version"] += 1
        game["events"].append({"seq": game["version"], "type": "wave", "seat": 1})
        route.fulfill(json=game | {"weather": "fine"})

    seat = Seat.create(server.url, seed="news")
    ada = visitor(seat)
    ada.page.route("**/ask", add_news)
    ada.move_and_wait()
    game = seat.get()
    ada.shows(game | {"version": game["version"] + 1})


def test_names_are_text_in_any_direction(visitor, server):
    host = Seat.create(server.url, opponents=["human", "human"], name="<img src=x>", seed="names")
    guests = [host.invite(name="ليلى 2"), host.invite()]
    ada = visitor(guests[1])
    expect(ada.find("#seats .name")).to_contain_text(["<img src=x>", "ليلى 2"])
    guests[0].post("leave")
    expect(ada.find("#recent")).to_contain_text("\u2068ليلى 2\u2069 left the table.")
    ada.button("Books").tap()
    expect(ada.find("dialog")).to_contain_text("<img src=x>")
    expect(ada.find("img")).to_have_count(0)


@pytest.fixture
def hosted_apart(server, tmp_path):
    """The page in a folder of a plain file server, with only its base URL changed."""
    index = shutil.copytree(FRONTEND, tmp_path / "cards") / "index.html"
    index.write_text(index.read_text().replace('"api/v1"', f'"{server.url}/api/v1"'))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as files:
        threading.Thread(target=files.serve_forever, args=[0.05]).start()
        yield f"http://localhost:{files.server_port}"
        files.shutdown()


def test_the_page_can_be_hosted_apart_from_the_api(visitor, server, hosted_apart):
    ada = visitor(url=hosted_apart).open("cards/")
    ada.button("Play with friends").tap()
    ada.button("Open the table").tap()
    link = ada.page.get_by_label("Invitation link").input_value()
    assert link == f"{hosted_apart}/cards/?game={ada.seat().id}"
    ada.find(".invitation img").last.evaluate("(image) => image.decode()")
    ada.button("Start").tap()
    ada.button("Let computers sit in").tap()
    assert ada.has_move()
    ada.move_and_wait()
    ada.shows(ada.seat(server.url).get())
