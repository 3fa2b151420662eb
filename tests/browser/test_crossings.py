"""Features that were built apart, played together."""

import json
import re
import subprocess

from playwright.sync_api import expect

from benchmarks.page import FRONTEND
from tests.browser.games import Seat
from tests.browser.people import SHORT, play_together, sit_down
from tests.browser.test_decks import DECK
from tests.browser.test_one_tablet import CURTAIN, PLAY, passed_round
from tests.browser.visitor import OVER, VOICE
from tests.support.servers import GOFISH


def test_a_picture_game_is_passed_round_one_tablet_in_arabic(visitor):
    words = json.loads((FRONTEND / "locales/ar.json").read_text())
    tablet = visitor(locale="ar-EG")
    tablet.page.add_init_script(VOICE)
    tablet.open().button(words["friends"]["title"]).tap()
    tablet.choose(words["friends"]["here"])
    game = tablet.page.get_by_role("combobox", name=words["setup"]["game"], exact=True)
    game.select_option(words["friends"]["pictures"])
    for field, name in zip(tablet.find("#seat-rows input").all(), ["ليلى", "عمر"], strict=True):
        field.fill(name)
    tablet.find("#house summary").tap()
    tablet.page.get_by_label(words["house"]["rank_count"]["label"]).select_option("5")
    tablet.pace().button(words["friends"]["open"]).tap()
    expect(tablet.find(CURTAIN)).to_be_visible()

    seen = tablet.page.evaluate(PLAY)
    expect(tablet.find(OVER)).to_be_visible()
    assert not any(step["hand"] for step in seen if step["curtain"])
    heard = tablet.page.evaluate("voice.heard")
    assert any(words["animals"]["duck"] in line for line in heard)
    assert [line for line in heard if re.search("[A-Za-z]", line)] == []
    assert tablet.find('[href^="#rank-"]').count() == 0


def test_a_deck_and_its_guest_outlast_a_restart_and_play_again(visitor, start_server):
    own = start_server("--workers", "1")
    host = Seat.create(own.url, opponents=["human"], deck=DECK, rules={"book_size": 2})
    teacher = visitor(host, tolerate="Failed to load")
    pupil = visitor(url=own.url, tolerate="Failed to load").open(f"?game={host.id}")
    sit_down(pupil, "Mia")
    expect(pupil.find("#table")).to_be_visible()
    own.kill()
    expect(pupil.find("#notice")).to_contain_text("Connection lost")
    own.start()
    play_together([teacher, pupil], host)
    for person in (teacher, pupil):
        person.button("Play again").tap()
    expect(pupil.find("#hand .tile").first).to_be_visible()
    assert pupil.seat().get()["previous_id"] == host.id


def test_a_short_game_is_replayed_to_its_last_book(visitor, server):
    seat = Seat.create(server.url, rules=SHORT, seed="short")
    seat.play_until()
    ada = visitor(seat)
    ada.look_back().button("Replay").tap()
    expect(ada.find("#pool-count")).to_contain_text("10 in the pool")
    ada.page.keyboard.press("End")
    expect(ada.find("#pool-count")).to_contain_text("empty")


def test_a_bot_of_ones_own_joins_a_party_by_its_link(visitor, server, tmp_path):
    host = Seat.create(server.url, opponents=["human", "easy"], rules=SHORT | {"rank_count": 6})
    ada = visitor(host)
    link = ada.page.get_by_label("Invitation link").input_value()
    subprocess.run([GOFISH, "new-bot", "bo.py"], cwd=tmp_path, check=True)
    command = [GOFISH, "play", "bo.py", "--join", link, "--url", server.url, "--name", "Bo"]
    with subprocess.Popen(command, cwd=tmp_path) as bot:
        try:
            expect(ada.find("#table, #end")).to_contain_text("Bo")
            ada.play_to_end()
            assert bot.wait(30) == 0
        finally:
            bot.kill()


def test_a_screen_reader_meets_the_curtain_and_no_hand_behind_it(visitor, server):
    tablet, seats = passed_round(visitor, server, seed="example")
    expect(tablet.find(CURTAIN)).to_be_focused()
    expect(tablet.find(CURTAIN)).to_have_accessible_name(re.compile("Pass to .?Mia"))
    held = re.compile(r'button "\w+, \d cards?"')
    assert not held.search(tablet.find("body").aria_snapshot())
    tablet.page.keyboard.press("Enter")
    expect(tablet.find("#hand :focus")).to_have_count(1)
    ranks = {card["rank"] for card in seats[1].get()["hand"]}
    assert len(held.findall(tablet.find("body").aria_snapshot())) == len(ranks)
