import hashlib
import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.games import Seat


def finished(server, **order):
    seat = Seat.create(server.url, **order)
    seat.play_until()
    return seat


def test_a_hint_lights_up_the_move_and_says_why(visitor, server):
    seat = Seat.create(server.url, variant="backstab", seed="hint")
    seat.play_until(
        lambda game: game["pool_count"] < 60 and game["legal"]["ask"] and not game["legal"]["lay"]
    )
    hint = seat.get("/hint")
    ada = visitor(seat)
    ada.button("Hint").tap()
    expect(ada.find("#prompt")).to_have_text(hint["reason"])
    expect(ada.find("#seats .odds")).to_have_count(3)
    with ada.page.expect_request("**/ask") as sent:
        ada.find("#seats [data-hinted]").tap()
    assert hint["move"].items() <= (sent.value.post_data_json | {"action": "ask"}).items()


def test_a_game_won_with_hints_is_marked_in_the_stats(visitor, server):
    def hide_that_the_seed_was_chosen(route):
        game = route.fetch().json()
        game["shuffle"]["chosen"] = False
        route.fulfill(json=game)

    seat = Seat.create(server.url, opponents=["easy"], seed="win")
    ada = visitor(seat)
    ada.button("Hint").tap()
    expect(ada.find("#prompt.hinted")).to_be_visible()
    assert seat.play_until()["winners"] == [0]
    ada.page.route(f"**/games/{seat.id}", hide_that_the_seed_was_chosen)
    ada.page.reload()
    expect(ada.find("#end-stats")).to_contain_text("1 with hints")


def test_the_review_picks_out_a_few_asks_and_lists_them_all(visitor, server):
    seat = Seat.create(server.url, variant="pond", seed="review")
    game = seat.get()
    while game["status"] == "playing":
        if ask := game["legal"]["ask"]:
            game = seat.post("ask", target=ask["targets"][0], rank=ask["ranks"][0])
        else:
            game = seat.post("fish")
    asks = seat.get("/review")["asks"]
    missed = sum(ask["verdict"] == "missed" for ask in asks)
    assert missed

    ada = visitor(seat)
    ada.button("Review my asks").tap()
    expect(ada.find("dialog details li p")).to_have_text([ask["note"] for ask in asks])
    expect(ada.find(".body > .asks [data-verdict=missed]")).to_have_count(min(missed, 3))


def other_seed(game):
    game["shuffle"]["seed"] = "another"


def other_seed_and_commitment(game):
    game["shuffle"].update(seed="another", commitment=hashlib.sha256(b"another").hexdigest())


def swapped_draws(game):
    first, second, *_ = (event for event in game["events"] if event["type"] == "fish")
    first["position"] = second["position"] + 1


@pytest.mark.parametrize("cheat", [other_seed, other_seed_and_commitment, swapped_draws])
def test_the_deal_check_catches_a_server_that_cheats(visitor, server, cheat):
    def tamper(route):
        game = route.fetch().json()
        cheat(game)
        route.fulfill(json=game)

    seat = finished(server, seed="honest")
    watcher = visitor()
    watcher.page.route(f"**/games/{seat.id}", tamper)
    expect(watcher.open(f"?game={seat.id}").find("#fair")).to_contain_text("does not check out")


def test_the_deal_check_remembers_the_commitment_across_a_reload(visitor, server):
    ada = visitor().open()
    ada.button("Play").tap()
    expect(ada.find("#table")).to_be_visible()
    seat = ada.seat()
    other_game = finished(server).get() | {"id": seat.id}
    ada.page.route(f"**/games/{seat.id}", lambda route: route.fulfill(json=other_game))
    ada.page.reload()
    expect(ada.find("#fair")).to_contain_text("does not check out")


def test_the_deal_check_goes_by_the_cards_that_were_shown(visitor, server):
    def deal_other_cards(route):
        game = route.fetch().json()
        [mine] = [event for event in game["events"] if event["type"] == "deal" and event["cards"]]
        mine["cards"][0] = mine["cards"][1]
        route.fulfill(json=game)

    seat = Seat.create(server.url, seed="honest")
    ada = visitor(
        first_format=json.dumps({"settings": {"speed": "instant"}, "seats": [vars(seat)]})
    )
    ada.page.route(f"**/games/{seat.id}", deal_other_cards, times=1)
    ada.open(f"?game={seat.id}")
    seat.play_until()
    ada.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ada.find("#fair")).to_contain_text("does not check out")


def test_the_same_deal_can_be_played_again_or_sent_as_a_link(visitor, server):
    seat = finished(
        server,
        variant="pond",
        opponents=["easy", "expert"],
        rules={"hand_size": 6, "lucky_draw": False},
    )
    game = seat.get()
    ada, ben = visitor(seat), visitor()
    ada.find("#fair summary").tap()
    expect(ada.find("#fair")).to_contain_text(game["shuffle"]["seed"])
    ben.page.goto(ada.page.get_by_label("Link to this deal").input_value())
    ada.button("Play this deal again").tap()

    for person in (ada, ben):
        expect(person.find("#pool")).to_contain_text("chosen deal")
        again = person.seat().get()
        assert again["id"] != game["id"]
        assert again["shuffle"]["commitment"] == game["shuffle"]["commitment"]
        assert again["rules"] == game["rules"]
        assert [player["level"] for player in again["players"]] == [None, "easy", "expert"]


def test_over_plain_http_the_page_shows_a_check_by_hand_that_works(visitor, server):
    seat = finished(server, seed="it's mine")
    ada = visitor(seat, url=server.url.replace("127.0.0.1", "pond.test"))
    ada.page.get_by_text("Check this deal by hand").tap()
    command = ada.find("#fair .stack > code").inner_text()
    printed = subprocess.run(["sh", "-c", command], capture_output=True, text=True, check=True)
    expect(ada.find("#fair")).to_contain_text(printed.stdout.split()[0])
