import pytest
from playwright.sync_api import expect

from tests.browser.games import Seat
from tests.browser.test_large_text import faults_on, text_setting
from tests.browser.test_layout import assert_fits_every_size
from tests.support.servers import wait_until

SMALL = {"width": 320, "height": 553}


@pytest.mark.parametrize(
    ("seats", "rules"),
    [(6, {"rank_count": 7}), (3, {"rank_count": 13, "deal_all": True})],
    ids=["our pack", "the largest hand"],
)
def test_families_of_six_fit_every_screen(visitor, server, seats, rules):
    rules = {"suit_count": 6, **rules}
    opponents = ["normal"] * (seats - 1)
    seat = Seat.create(server.url, variant="families", opponents=opponents, rules=rules, seed="a")
    ada = visitor(seat, settings={"language": "de"})
    ada.find("#coach button").tap()
    expect(ada.find("[data-missing][aria-pressed=true]")).to_be_visible()
    assert_fits_every_size(ada)


def test_families_of_six_grow_with_the_text(visitor, server):
    order = {"opponents": ["normal"] * 2, "rules": {"suit_count": 6}, "seed": "tour"}
    ada = visitor(Seat.create(server.url, variant="families", **order))
    usual = ada.box("#hand .card:visible")["width"]
    text_setting(ada.page)(32)
    ada.resize(390, 845)
    wait_until(lambda: ada.box("#hand .card:visible")["width"] > 1.6 * usual)
    assert faults_on(ada.page) == []


def test_a_folded_family_opens_and_its_outline_asks_for_that_card(visitor, server):
    order = {"opponents": ["normal"] * 2, "rules": {"deal_all": True}, "seed": "a"}
    seat = Seat.create(server.url, variant="families", **order)
    before = seat.get()
    ada = visitor(seat, viewport=SMALL)
    wanted = before["legal"]["ask"]["cards"][-1]
    outline = ada.find(f'[data-missing] [data-card="{wanted["rank"]} {wanted["suit"]}"]')
    expect(outline).to_be_hidden()
    ada.find(".family-tab").last.tap()
    outline.tap()
    ada.find("#seats [data-lit]").first.tap()
    expect(ada.find("#table")).not_to_have_attribute("data-version", str(before["version"]))
    asked = seat.get(f"?after={before['version']}")["events"][0]
    assert (asked["rank"], asked["suit"]) == (wanted["rank"], wanted["suit"])

    ada.play_to_end()
    expect(ada.look_back().find("dialog")).to_contain_text("Deal checked")


def test_a_child_must_hand_over_the_very_card_that_is_asked_for(visitor, server):
    order = {"opponents": ["human"], "rules": {"rank_count": 4}, "pictures": True, "answers": True}
    seats = [Seat.create(server.url, variant="families", seed="a", **order)]
    seats.append(seats[0].invite())
    turn = seats[0].get()["turn"]["seat"]
    asker, child = seats[turn], seats[1 - turn]
    hand, askable = child.get()["hand"], asker.get()["legal"]["ask"]["cards"]
    wanted, relative = next(
        (one, other)
        for one in askable
        for other in hand
        if one in hand and one != other and one["rank"] == other["rank"]
    )
    asker.post("ask", target=1 - turn, **wanted)
    ada = visitor(child, tolerate="409").pace()
    ada.find(
        f'#hand [aria-disabled=false] [data-card="{relative["rank"]} {relative["suit"]}"]'
    ).tap()
    expect(ada.find("#prompt")).to_contain_text("Not that one")
    ada.find(f'#hand [data-card="{wanted["rank"]} {wanted["suit"]}"]').tap()
    wait_until(lambda: wanted in asker.get()["hand"])
