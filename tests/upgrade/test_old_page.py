"""A release's page, in a tab that stays open while the server is upgraded."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.games import Seat
from tests.browser.visitor import Visitor
from tests.support.commands import run
from tests.upgrade import only

PAIRS = {"book_size": 2}
BLOCK_STORAGE = "Storage.prototype.setItem = () => { throw new Error('full') }"


def as_new_page(old_visitor):
    """The same tab, with the helper that knows today's page."""
    visitor = Visitor.__new__(Visitor)
    vars(visitor).update(vars(old_visitor))
    return visitor


def skip_ahead(visitor, seat, done):
    """Play through the API, which is quicker than tapping, and let the page catch up."""
    game = seat.play_until(done)
    visitor.page.evaluate("dispatchEvent(new Event('online'))")
    visitor.page.wait_for_selector(
        f"#table[data-version='{game['version']}']:not([data-busy]), #end:not([hidden])"
    )


def take_the_reload(old_visitor):
    """Release 1.1 offers one when a part of it will not load."""
    old_visitor.find("#stuck").tap()
    expect(old_visitor.find("script[src$='js/app/boot.js']")).to_be_attached()
    return as_new_page(old_visitor)


def deal_pairs(ada):
    ada.open()
    if hasattr(ada, "open_setup"):  # release 1.0 has its choices on the first screen
        ada.find("#setup").tap()
    ada.find("#house summary").tap()
    ada.page.get_by_label("A book is").select_option("A pair")
    ada.open().button("Play").tap()
    assert ada.has_move()
    return ada.seat()


def test_what_it_stored_opens_in_the_new_page_and_plays_on(old_visitor, site, new):
    ada = old_visitor
    ada.open().button("Settings").tap()
    ada.choose("Moss")
    skip_ahead(ada, deal_pairs(ada), lambda game: False)
    ada.button("Play again").tap()
    expect(ada.find("#end")).to_be_hidden()
    ada.move_and_wait()
    seat, stored = ada.seat(), ada.stored()
    [stats] = stored["stats"].values()

    site.use(new)
    ada = as_new_page(ada).open()
    expect(ada.find("html")).to_have_attribute("data-background", "moss")
    [kept] = ada.stored()["stats"].values()
    assert stats["played"] == 1 and stats.items() <= kept.items()
    assert ada.stored()["tables"]["classic"]["rules"] == PAIRS
    ada.find(f"#my-games [data-game='{seat.id}']").tap()
    ada.shows(seat.get())
    ada.move_and_wait()
    skip_ahead(ada, seat, lambda game: False)
    expect(ada.find("#end")).to_be_visible()
    assert sum(row["played"] for row in ada.stored()["stats"].values()) == 2
    assert ada.errors == []


@only.first_release
def test_it_finishes_its_game_and_is_offered_the_new_page(old_visitor, site, old, new):
    ada = old_visitor
    seat = deal_pairs(ada)
    site.use(new, old)
    for _ in range(2):
        ada.move_and_wait()
    site.use(new)
    ada.button("How to play").tap()
    ada.button("Not now").tap()
    skip_ahead(ada, seat, lambda game: game["pool_count"] == 0)
    ada.play_to_end()
    assert seat.get()["status"] == "finished"
    expect(ada.button("Check this deal")).to_be_visible()
    expect(ada.find("#notice")).to_be_empty()

    ada.button("Review my asks").tap()
    ada.button("Open the new page").tap()
    expect(ada.find("script[src$='js/app/boot.js']")).to_be_attached()
    expect(ada.find("#end")).to_be_visible()
    assert sum(row["played"] for row in as_new_page(ada).stored()["stats"].values()) == 1


def test_a_waiting_room_that_it_has_open_leads_to_the_table(old_visitor, site, new, checkout):
    ada = old_visitor
    ada.open().button("Play with friends").tap()
    with ada.page.expect_request(re.compile("/games/.*(stream|wait=)")):  # it follows the game
        ada.button("Open the table").tap()
    expect(ada.find("#lobby")).to_be_visible()
    site.use(new)
    seat = ada.seat()
    seat.invite(name="Ben")
    if checkout.release.version == "1.1.0":  # which has yet to load what a table of friends needs
        ada = take_the_reload(ada)
    expect(ada.find("#seats .name")).to_contain_text(["Ben"])
    ada.shows(seat.get())


@only.first_release
def test_one_that_it_has_yet_to_load_opens_in_the_new_page_even_without_storage(
    old_visitor, site, new
):
    ada = old_visitor
    ada.page.add_init_script(BLOCK_STORAGE)
    ada.open().button("Play with friends").tap()
    expect(ada.button("Open the table")).to_be_visible()
    site.use(new)
    ada.button("Open the table").tap()
    expect(ada.find("#lobby[data-role=host]")).to_be_visible()
    assert "seat=" not in ada.page.url
    Seat(site.url, ada.page.url[-10:], "").invite(name="Ben")
    expect(ada.find("#hand .card").first).to_be_visible()


@only.second_release
@pytest.mark.parametrize("storage", ["kept", "blocked"])
def test_it_plays_on_and_the_reload_that_it_offers_keeps_the_seat(old_visitor, site, new, storage):
    ada = old_visitor
    if storage == "blocked":
        ada.page.add_init_script(BLOCK_STORAGE)
    with ada.page.expect_response("**/games") as dealt:
        ada.open().button("Play").tap()
    made = dealt.value.json()
    seat = Seat(site.url, made["game"]["id"], made["token"])
    assert ada.has_move()
    site.use(new)
    for _ in range(2):
        ada.move_and_wait()
    if storage == "blocked":
        ada.page.wait_for_function("(token) => history.state?.includes(token)", arg=seat.token)
    ada.button("How to play").tap()
    ada = take_the_reload(ada)
    ada.shows(seat.get())
    ada.move_and_wait()


@only.second_release
def test_it_reaches_the_end_and_the_game_counts_once(old_visitor, site, new):
    ada = old_visitor
    seat = deal_pairs(ada)
    site.use(new)
    skip_ahead(ada, seat, lambda game: game["pool_count"] == 0)
    ada.play_to_end()
    expect(ada.find("#result")).to_be_visible()
    ada = take_the_reload(ada)
    expect(ada.find("#end")).to_be_visible()
    assert sum(row["played"] for row in ada.stored()["stats"].values()) == 1


@only.second_release
def test_it_saves_beside_the_new_page_and_neither_loses_anything(checkout):
    run("node", Path(__file__).with_name("two-tabs.js"), checkout.folder)
