"""The review and the replay: from a stored game, from a file, and with no API at all."""

import json
import threading

import pytest
from playwright.sync_api import expect

import gofish
from gofish.arena.replay import ReplayServer
from tests.browser.games import Seat
from tests.browser.test_accessibility import AXE
from tests.browser.test_layout import assert_fits_every_size

OPEN_HANDS = """() => Object.fromEntries([...window.hands.children].map((hand) => [
  hand.dataset.hand,
  [...hand.querySelectorAll(".held")]
    .flatMap(({ dataset }) => Array(+dataset.count).fill(dataset.rank))
    .sort(),
]))"""
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "game.json"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
WORDS = ["<img src=x>", "un gato", "un pez", "una rana", "un oso", "un pato"]


@pytest.fixture(scope="module")
def played(server):
    seat = Seat.create(server.url, variant="pond", seed="b")
    seat.play_blindly()
    return seat


def is_at(someone, seq):
    expect(someone.find("#table[data-replay]")).to_have_attribute("data-seq", str(seq))


def test_a_review_entry_opens_its_ask_points_at_the_clue_and_tries_another(visitor, played):
    asks = played.get("/review?style=plain")["asks"]
    missed = next(ask for ask in asks if ask["why"]["code"] == "passed_over")
    ada = visitor(played)
    ada.look_back().button("Review my asks").tap()
    expect(ada.find("dialog details .entry")).to_have_count(len(asks))
    expect(ada.find(".body > .asks [data-verdict=missed]")).to_have_count(3)
    expect(ada.find("dialog").last).not_to_contain_text(missed["note"])
    ada.find("dialog summary").last.tap()
    ada.find("dialog details .entry").nth(asks.index(missed)).tap()
    is_at(ada, missed["seq"])
    expect(ada.find("#caption")).to_contain_text("had asked for")
    assert_fits_every_size(ada)
    results = AXE.run(ada.page)
    assert not results.violations_count, results.generate_report()

    ada.button("Show the clue").tap()
    is_at(ada, missed["why"]["seq"])
    ada.button("Back to your ask").tap()
    better = missed["better"]
    ada.find(f'#hand [data-rank="{better["rank"]}"]').tap()
    ada.find(f'[data-hand="{better["target"]}"]').tap()
    expect(ada.find("#caption")).to_contain_text("would have hit")

    ada.button("View").tap()
    ada.choose("Face down")
    ada.page.keyboard.press("Escape")
    expect(ada.find(".held")).to_have_count(0)
    ada.find(f'#seats [data-seat="{missed["target"]}"]').tap()
    ada.find(f'#hand [data-rank="{missed["rank"]}"]').tap()
    outcome = "hit" if missed["given"] else "missed"
    expect(ada.find("#caption")).to_contain_text(f"would have {outcome}")
    assert_fits_every_size(ada)
    ada.button("Close").tap()
    expect(ada.find("#end")).to_be_visible()


def test_a_saved_game_opens_on_another_device_with_its_notes(visitor, played, tmp_path):
    ada = visitor(played)
    with ada.page.expect_download() as saving:
        ada.look_back().button("Save this game").tap()
    text = saving.value.path().read_text()
    assert played.token not in text

    ben = visitor().open()
    ben.page.route("**/api/v1/**", lambda route: route.abort())
    ben.button("Stats and replays").tap()
    file = tmp_path / "game.json"
    file.write_text(text[:-20])
    ben.find("input[type=file]").first.set_input_files(file)
    expect(ben.find("#notice")).to_contain_text("cut short")
    file.write_text(text, encoding="utf-16")
    ben.find("input[type=file]").first.set_input_files(file)
    ben.button("Next move").tap()
    seq = ben.find('#table:not([data-seq="1"])').get_attribute("data-seq")
    expect(ben.page).to_have_url(f"{ben.url}/?replay=file&at={seq}")
    ben.page.reload()
    is_at(ben, seq)
    ben.button("Review my asks").tap()
    expect(ben.find("dialog details .entry")).to_have_count(
        len(played.get("/review?style=plain")["asks"])
    )


def test_a_dropped_game_shows_its_deck_as_text(visitor, server):
    deck = {"title": "Animales", "language": "es", "cards": [{"word": word} for word in WORDS]}
    seat = Seat.create(server.url, deck=deck, name="<b>Ada</b>", seed="deck")
    seat.play_until()
    ben = visitor().open()
    ben.page.evaluate(DROP, json.dumps(seat.get()))
    expect(ben.find("#hands")).to_contain_text("<b>Ada</b>")
    expect(ben.find("#hands")).to_contain_text("<img")
    expect(ben.find("#table img")).to_have_count(0)


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("0000000000", "no game"),
        ("lost.json", "cannot be found"),
        ("//a.json", "cannot be found"),
    ],
)
def test_a_replay_that_is_not_there_gets_a_plain_message(visitor, address, message):
    ada = visitor(tolerate="404").open(f"?replay={address}")
    expect(ada.find("#notice")).to_contain_text(message)
    expect(ada.button("Play")).to_be_visible()


def test_gofish_replay_shows_the_engines_hands_with_no_api(visitor, tmp_path):
    game = gofish.Game("backstab", players=5, seed="watch")
    hands = {}
    while not game.over:
        views = [game.view(seat) for seat in range(5)]
        hands[views[0]["version"] + 1] = {
            str(view["you"]): sorted(card["rank"] for card in view["hand"]) for view in views
        }
        game.play(game.suggest("normal"))
    record = game.record()
    asks = [event["seq"] for event in record["events"] if event["type"] == "ask"]
    (tmp_path / "game.json").write_text(json.dumps(record))

    with ReplayServer(tmp_path / "game.json", None, 0) as served:
        threading.Thread(target=served.serve_forever, daemon=True).start()
        try:
            ada = visitor()
            ada.page.goto(f"{served.url}&at={asks[40]}")
            is_at(ada, asks[40])
            assert ada.page.evaluate(OPEN_HANDS) == hands[asks[40]]
            for event in record["events"][asks[38] - 1 : asks[40] - 1]:
                if event["type"] in ("ask", "fish", "book", "refill"):
                    ada.page.keyboard.press("ArrowLeft")
            is_at(ada, asks[38])
            assert ada.page.evaluate(OPEN_HANDS) == hands[asks[38]]
            ada.page.keyboard.press("End")
            is_at(ada, record["version"])
        finally:
            served.shutdown()


def test_ten_open_hands_lengthen_the_page_and_the_stepper_stays_in_sight(visitor, server):
    seat = Seat.create(server.url, variant="backstab", opponents=["easy"] * 9, seed="tour")
    seat.play_until()
    ada = visitor(seat).open(f"?replay={seat.id}&at=30")
    for size, is_long in [((320, 553), True), ((553, 320), True), ((1440, 900), False)]:
        ada.resize(*size)
        ada.button("Next move").tap()
        assert ada.page.evaluate("hands.scrollHeight <= hands.clientHeight")
        assert ada.page.evaluate("document.documentElement.scrollHeight > innerHeight") == is_long
        ada.page.evaluate("scrollTo(0, 0)")
        expect(ada.find("#stepper")).to_be_in_viewport(ratio=1)


def test_back_and_close_lead_from_the_replay_to_the_result(visitor, played):
    ada = visitor(played)
    for leave in (ada.page.go_back, ada.button("Close").tap):
        ada.look_back().button("Replay").tap()
        expect(ada.find("#stepper")).to_be_visible()
        leave()
        expect(ada.find("#end")).to_be_visible()
    ada.page.go_forward()
    expect(ada.find("#stepper")).to_be_visible()
    # Also after a reload, Close is a step back and leaves no second result to go back through.
    ada.page.reload()
    ada.button("Close").tap()
    expect(ada.find("#end")).to_be_visible()
    ada.page.go_forward()
    expect(ada.find("#stepper")).to_be_visible()
