from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.games import Seat, crowded_table
from tests.browser.visitor import PICKABLE, SIZES
from tests.support.pupils import squares

FAULTS = Path(__file__).with_name("layout.js").read_text()


def assert_fits_every_size(someone):
    expect(someone.find("main > section").first).to_be_visible()
    expect(someone.find("[data-shielded]")).to_have_count(0)
    faults = {}
    for size in SIZES:
        someone.resize(*size)
        if found := someone.page.evaluate(FAULTS):
            faults[size] = found
    assert faults == {}


def test_ten_seats_and_fourteen_ranks_fit_in_the_longest_language(visitor, server):
    ada = visitor(crowded_table(server.url), settings={"language": "de"})
    expect(ada.find("#hand .group")).to_have_count(14)
    expect(ada.find("#seats .seat")).to_have_count(9)
    assert_fits_every_size(ada)
    # The fullest the table gets: the numbers to ask for, and a set to lay down.
    ada.find(f"{PICKABLE}:has(.card:nth-child(4))").first.tap()
    expect(ada.find("#actions .lay")).to_be_visible()
    assert_fits_every_size(ada)
    ada.find("#coach button").tap()
    expect(ada.find("#prompt.hinted")).to_be_visible()
    assert_fits_every_size(ada)


@pytest.mark.parametrize(
    ("variant", "seats"),
    [("classic", 2), ("pond", 6), ("backstab", 4), ("backstab", 10)],
)
def test_a_game_fits_from_its_deal_to_its_end(visitor, server, variant, seats):
    seat = Seat.create(server.url, variant=variant, opponents=["normal"] * (seats - 1), seed="fit")
    ada = visitor(seat)
    assert_fits_every_size(ada)
    late = seat.play_until(lambda game: game["pool_count"] < 12 and game["legal"]["ask"])
    assert late["status"] == "playing"
    ada.page.reload()
    ada.button("Hint").tap()
    expect(ada.find("#prompt.hinted")).to_be_visible()
    assert_fits_every_size(ada)
    seat.play_until()
    ada.page.reload()
    assert_fits_every_size(ada)
    ada.look_back("same-deal")
    assert_fits_every_size(ada)


def test_the_fullest_table_reflows_for_large_text_and_mirrors(visitor, server):
    ada = visitor(crowded_table(server.url), viewport={"width": 390, "height": 720})
    ada.pick()
    assert ada.box("#hand .group")["x"] < 60
    ada.page.evaluate("document.dir = 'rtl'")
    assert ada.box("#hand .group")["x"] > 300
    assert ada.page.evaluate(FAULTS) == []
    ada.page.evaluate("document.documentElement.style.fontSize = '200%'")
    ada.resize(390, 720)
    ada.page.evaluate("scrollTo(0, 0)")
    assert ada.page.evaluate(FAULTS, True) == []


def test_a_latin_name_loses_its_end_on_an_arabic_page(visitor, server):
    seat = Seat.create(server.url, name="Wilhelmina Waterworth W", seed="fit")
    ada = visitor(seat, settings={"language": "ar"}, viewport={"width": 320, "height": 553})
    ada.find("#game-tools .tool").nth(1).tap()
    names = ada.find(".name", "Wilhelmina")
    expect(names).to_have_count(2)
    for name in names.all():
        expect(name).to_have_css("direction", "ltr")


def test_the_first_screen_looks_the_same_after_a_word_game(visitor, server):
    sizes = "(parts) => parts.map((part) => part.getBoundingClientRect().width)"
    ada = visitor(Seat.create(server.url, deck=squares(6)))
    ada.button("Home").tap()
    expect(ada.find("#ways svg").first).to_be_visible()
    after = ada.find("#ways svg").evaluate_all(sizes)
    assert ada.open().find("#ways svg").evaluate_all(sizes) == after


def test_a_spectator_sees_all_ten_seats(visitor, server):
    seat = Seat.create(server.url, variant="backstab", opponents=["easy"] * 9, seed="fit")
    watcher = visitor().open(f"?game={seat.id}")
    expect(watcher.find("#seats .seat")).to_have_count(10)
    assert_fits_every_size(watcher)


def test_the_deal_screen_its_dialogs_and_the_waiting_room_fit(visitor):
    ada = visitor().open()
    assert_fits_every_size(ada)
    ada.open_setup()
    assert_fits_every_size(ada)
    ada.choose("Backstab")
    assert_fits_every_size(ada)
    for name in ("Settings", "Play with friends"):
        ada.close_dialog()
        ada.button(name).tap()
        expect(ada.find("dialog")).to_be_visible()
        assert_fits_every_size(ada)
    ada.find("dialog").get_by_role("radio", name="10").tap()
    ada.button("Open the table").tap()
    expect(ada.find(".waiting li")).to_have_count(10)
    assert_fits_every_size(ada)
