"""The first release's page, in a tab that stays open while the server is upgraded."""

from playwright.sync_api import expect

from tests.browser.games import Seat
from tests.browser.visitor import Visitor
from tests.upgrade import only

pytestmark = only.first_release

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


def deal_pairs(ada):
    ada.open().find("#house summary").tap()
    ada.page.get_by_label("A book is").select_option("A pair")
    ada.button("Play").tap()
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


def test_a_waiting_room_that_it_has_open_leads_to_the_table(old_visitor, site, new):
    ada = old_visitor
    ada.open().button("Play with friends").tap()
    ada.button("Open the table").tap()
    expect(ada.find("#lobby")).to_be_visible()
    site.use(new)
    seat = ada.seat()
    seat.invite(name="Ben")
    expect(ada.find("#seats .name")).to_contain_text(["Ben"])
    ada.shows(seat.get())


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
