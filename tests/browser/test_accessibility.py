import base64
from itertools import pairwise
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.games import Seat
from tests.browser.visitor import PICKABLE

BACKGROUNDS = ["lagoon", "ocean", "dusk", "moss", "midnight"]
CONTRAST = Path(__file__).with_name("contrast.js").read_text()
HIDE_WORDS = "(hide) => document.body.style.webkitTextFillColor = hide ? 'transparent' : ''"
LISTEN = """
  window.announced = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.role === "log") announced.push(...[...addedNodes].map((node) => node.textContent));
    }
  }).observe(document, { subtree: true, childList: true });
"""
AXE = Axe()


def assert_accessible(someone):
    """axe judges words on paper. Those on the water are for `assert_readable`."""
    results = AXE.run(someone.page)
    assert not results.violations_count, results.generate_report()


def assert_dialogs_accessible(someone, *openers):
    for name in openers:
        behind = someone.find("dialog").count()
        someone.button(name).tap()
        expect(someone.find("dialog").nth(behind)).to_be_visible()
        assert_accessible(someone)
        someone.close_dialog()
        expect(someone.button(name)).to_be_focused()


def assert_readable(someone):
    someone.page.evaluate(HIDE_WORDS, True)
    for name in BACKGROUNDS:
        someone.page.evaluate("(name) => document.documentElement.dataset.background = name", name)
        picture = base64.b64encode(someone.page.screenshot()).decode()
        assert someone.page.evaluate(CONTRAST, picture) == [], name
    someone.page.evaluate(HIDE_WORDS, False)


def test_the_deal_screen_and_its_dialogs(visitor):
    ada = visitor().open()
    assert_readable(ada)
    assert_accessible(ada)
    assert_accessible(ada.open_setup())
    ada.close_dialog()
    assert_dialogs_accessible(ada, "How to play", "Play with friends", "Settings")
    ada.button("Settings").tap()
    expect(ada.find("dialog")).to_be_visible()
    offered = ada.find("[name=Water]").evaluate_all("(all) => all.map((one) => one.value)")
    assert offered == BACKGROUNDS


def test_the_table_and_its_dialogs(visitor, server):
    seat = Seat.create(server.url, variant="pond", seed="axe")
    seat.play_until(lambda game: game["legal"]["fish"] and game["pool_count"] < 20)
    ada = visitor(seat)
    assert_accessible(ada)
    assert_readable(ada)
    assert_dialogs_accessible(ada, "Books", "Every move")
    ada.page.keyboard.press("n")
    expect(ada.find("dialog")).to_be_visible()
    assert_accessible(ada)


def test_a_backstab_table_with_a_hint(visitor, server):
    ada = visitor(Seat.create(server.url, variant="backstab", seed="axe"))
    ada.resize(844, 390)
    ada.button("Hint").tap()
    expect(ada.find("#counts fieldset")).to_be_visible()
    assert_accessible(ada)
    assert_readable(ada)


def test_the_end_screen_and_the_review(visitor, server):
    seat = Seat.create(server.url)
    seat.play_until()
    ada = visitor(seat)
    expect(ada.find("#end")).to_be_visible()
    assert_accessible(ada)
    assert_accessible(ada.look_back("fair"))
    assert_dialogs_accessible(ada, "Review my asks")


def test_the_waiting_room_for_host_and_guest(visitor, server):
    seat = Seat.create(server.url, opponents=["human", "human"])
    assert_accessible(visitor(seat))
    assert_accessible(visitor().open(f"?game={seat.id}"))


def test_cards_and_seats_have_full_names(visitor, server):
    seat = Seat.create(server.url, seed="example")
    game = seat.get()
    ada = visitor(seat)
    sevens = sum(card["rank"] == "7" for card in game["hand"])
    expect(ada.page.get_by_role("button", name=f"Sevens, {sevens} card")).to_be_visible()
    cards = game["players"][1]["hand_count"]
    expect(ada.find("#seats button")).to_have_accessible_name(
        f"\u2068Otto\u2069, Normal, {cards} cards, 0 books"
    )


def test_the_focus_survives_a_redraw(visitor, server):
    host = Seat.create(server.url, opponents=["human", "human"], seed="focus")
    seats = [host, host.invite(), host.invite()]
    turn = host.get()["turn"]["seat"]
    ada = visitor(seats[turn])
    group = ada.find(PICKABLE).last
    group.focus()
    ada.page.keyboard.press("Enter")
    ada.page.keyboard.press("ArrowRight")
    ada.shows(seats[turn].get() | {"version": seats[turn - 1].post("leave")["version"]})
    expect(ada.find("#seats button").last).to_be_focused()
    expect(group).to_have_attribute("aria-pressed", "true")


def test_every_event_is_announced_once_even_in_the_same_words(visitor):
    # Handing over one card at a time makes for the same ask twice running.
    ada = visitor()
    ada.page.add_init_script(LISTEN)
    ada.open("?seed=echo&opponents=expert-expert-expert&rules.hand_over=one")
    expect(ada.find("#table")).to_be_visible()
    ada.play_to_end()
    lines = ada.page.evaluate("announced")
    events = ada.seat().get()["events"]
    assert len(lines) == len(events)
    for line, event in zip(lines, events, strict=True):
        assert ("asked" in line) == (event["type"] == "ask")
    assert any(first == second for first, second in pairwise(lines))
