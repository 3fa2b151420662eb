"""A party: a host who has not counted the guests, a TV, and people who come and go."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import Seat, crowded_table
from tests.browser.people import sit_down, start
from tests.browser.visitor import ASKABLE, OVER, PICKABLE

TV = {"viewport": {"width": 1280, "height": 720}}
AFTER_NEXT_CLICK = """() => addEventListener("click", () => {
  window.tappable = [...document.querySelectorAll("dialog button")]
    .filter((button) => getComputedStyle(button).pointerEvents !== "none")
    .map((button) => button.textContent);
}, { once: true })"""


@pytest.fixture(scope="module", autouse=True)
def stalled(server):
    """A seat that holds the move, and another. Its half minute passes during the other tests."""
    host = Seat.create(server.url, opponents=["human", "human"])
    seats = [host, host.invite(), host.invite()]
    turn = host.get()["turn"]["seat"]
    return seats[turn], seats[turn - 1]


def test_a_party_is_played_to_the_end(visitor, server):
    ada = visitor().open()
    ada.button("Play with friends").tap()
    ada.more_choices().page.get_by_role("combobox", name="Game").select_option("Backstab")
    ada.choose("10")
    ada.button("Open the table").tap()
    expect(ada.button("Send the invitation")).to_have_class("primary")
    host = ada.seat()
    tv = visitor(**TV).open(f"?game={host.id}")
    expect(tv.find("#poster .qr")).to_be_visible()

    ben = visitor(tolerate="403", viewport={"width": 320, "height": 553}).open(f"?game={host.id}")
    assert ben.find("#lobby > .paper").evaluate("(it) => it.scrollHeight === it.clientHeight")
    sit_down(ben, "Sam")
    expect(ben.find("#until")).to_be_visible()
    expect(ben.find(".steps li")).to_have_count(3)
    expect(ben.button("Start")).to_have_count(0)
    seats = [host, ben.seat(), host.invite(name="Sam")]
    expect(ada.find(".waiting li")).to_contain_text(["You", "the starfish", "the fish"])
    start(ada, "Start with those here")
    expect(tv.find("#standings li")).to_have_count(4)

    # The smallest table had one seat too many, and a latecomer gets it.
    cy = visitor().open(f"?game={host.id}")
    cy.button("Take a computer’s seat").tap()
    sit_down(cy, "Cy")
    expect(cy.find("#hand .card").first).to_be_visible()
    seats.append(cy.seat())
    expect(ada.find("#recent")).to_contain_text(re.compile("Cy. sat down"))
    cy.page.close()

    ada.button("Players").tap()
    ada.page.get_by_role("button", name=re.compile("Remove.*starfish")).tap()
    # The second half of a double tap must press nothing in the dialog below.
    ada.button("Remove").tap(trial=True)
    ada.page.evaluate(AFTER_NEXT_CLICK)
    ada.button("Remove").tap()
    assert ada.page.evaluate("tappable") == []
    expect(ben.find("dialog")).to_contain_text("has removed you")
    ben.page.close()
    ada.button("Close the table to newcomers").tap()
    expect(tv.find("#join-in .qr")).to_be_hidden()
    ada.button("Let newcomers in again").tap()
    ada.button("Close").tap()

    # The guests go home, and computers finish their hands.
    for seat in seats[2:]:
        seat.post("leave")
    ada.move_and_wait()
    expect(tv.find("#last-ask")).to_contain_text("asked")
    expect(tv.find("#join-in .qr")).to_be_visible()
    # The long middle of the game goes by unseen.
    for someone in (ada, tv):
        someone.page.goto("about:blank")
    host.play_until(lambda game: sum(len(player["books"]) for player in game["players"]) > 21)
    for someone in (ada, tv):
        someone.open(f"?game={host.id}")
    ada.play_to_end()
    expect(tv.find(OVER)).to_be_visible()


def test_an_ask_ends_the_turn_and_lays_all_sets_but_those_marked(visitor, server):
    seat = crowded_table(server.url)
    before = seat.get()
    kept, *laid = before["legal"]["lay"]
    ada = visitor(seat)
    expect(ada.find(".seat:has(#longest)")).to_have_attribute("data-seat", "2")
    ada.find(f'#hand [data-rank="{kept}"]').tap()
    ada.find("#keep").tap()
    ada.page.reload()
    expect(ada.find(".group:has(.kept)")).to_have_attribute("data-rank", kept)
    ada.find(PICKABLE).first.tap()
    with ada.page.expect_response("**/ask"):
        ada.find(ASKABLE).first.tap()
    game = seat.get()
    assert game["turn"]["seat"] != 0
    assert set(laid) <= set(game["players"][0]["books"])
    assert kept not in game["players"][0]["books"]


def test_anyone_may_play_on_without_a_guest_who_has_gone(visitor, stalled):
    slow, other = stalled
    ada = visitor(other)
    offer = ada.page.get_by_role("button", name="Play on without")
    offer.tap(timeout=45_000)
    expect(ada.find("#seats .status")).to_have_text("Away")
    expect(offer).to_have_count(0)
    game = slow.get()
    assert game["players"][game["you"]]["away"]
