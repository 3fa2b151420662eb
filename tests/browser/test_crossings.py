"""Features that were built apart, played together.

With GOFISH_SCREENSHOTS set to a folder, the longer tests leave pictures of each screen there.
"""

import os
import re
import subprocess
from collections import Counter
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.games import Seat, call
from tests.browser.people import SHORT, play_together, sit_down, start
from tests.browser.tapping import READY, play_by_touch, play_out, tap_move
from tests.browser.test_decks import DECK, PAIRS, paste
from tests.browser.test_large_text import PHONE, faults_on, photograph, text_setting
from tests.browser.test_lesson import PROJECTOR
from tests.browser.test_one_tablet import CURTAIN, PLAY, passed_round
from tests.browser.test_school import SIGNED_IN
from tests.browser.tour import Tour, catalogue
from tests.browser.visitor import OVER, VOICE
from tests.support.client import awaited
from tests.support.nginx import school
from tests.support.servers import GOFISH, SEEDED_GOFISH, wait_until

ARABIC = catalogue("ar")
ANIMALS = "قطة\tcat\nكلب\tdog\nسمكة\tfish\nفراشة\tbutterfly\n"
FAMILIES = """حيوانات: قطة, كلب, أرنب
فواكه: تفاح, موز, عنب
ألوان: أحمر, أزرق, أخضر
مدرسة: قلم, كتاب, حقيبة"""
ADDRESSES = "(images) => images.map((image) => image.getAttribute('href'))"


def picture(name, *people):
    if folder := os.environ.get("GOFISH_SCREENSHOTS"):
        for number, person in enumerate(people):
            photograph(person.page, f"{folder}/{name}-{number}.png")


def in_arabic(someone, key):
    return Tour(someone, ARABIC).button(key)


def with_seed(someone, path, seed):
    """The next game or lesson that this page asks for gets a fixed deal."""

    def add_seed(route):
        route.continue_(post_data=route.request.post_data_json | {"seed": seed})

    someone.page.route(f"**/api/v1/{path}", add_seed, times=1)
    return someone


def lift_curtains(tablet, until):
    """Tap through drawn cards and curtains until this selector matches."""
    curtain = tablet.find("#curtain:not([data-shielded]) button")

    def is_open():
        curtain.evaluate_all("(all) => all[0]?.click()")
        return tablet.find(until).count()

    wait_until(is_open)


def test_families_with_a_photo_on_a_class_tablet_in_large_arabic_outlast_a_restart(
    visitor, start_server, postgres, redis, tmp_path
):
    flags = ("--workers", "1", "--trusted-proxies", "1", "--redis", redis.url)
    server = start_server(*flags, database=postgres.new_database())
    with school(tmp_path, server) as address:
        at_school = {"url": address.rstrip("/"), "locale": "ar", "tolerate": "Failed to load"}
        teacher = with_seed(visitor(**at_school, **SIGNED_IN, **PROJECTOR), "lessons", "school")
        tablet = visitor(**at_school, **SIGNED_IN, viewport={"width": 768, "height": 1024})
        text_setting(tablet.page)(32)

        def is_readable(name):
            picture(f"class-{name}", teacher, tablet)
            # A bubble may lie over the pool and the log.
            assert [each for each in faults_on(tablet.page) if "overprints" not in each] == [], name

        in_arabic(teacher.open(), "deck.title").tap()
        paste(teacher, FAMILIES)
        teacher.find("#grid [data-used] .picture:visible").first.tap()
        photo = {"name": "cat.png", "mimeType": "image/png", "buffer": teacher.page.screenshot()}
        teacher.find("dialog [type=file]").first.set_input_files(photo)
        photo = teacher.find("#grid [data-photo]").get_attribute("href")
        picture("class-deck", teacher)
        in_arabic(teacher, "lesson.title").tap()

        # She reloads before the photo has gone, and comes back to the class from the first screen.
        teacher.page.route("**/photos", lambda route: None, times=1)
        with teacher.page.expect_request("**/photos"):
            in_arabic(teacher, "lesson.open").tap()
        with teacher.page.expect_response("**/photos"):
            teacher.open().find("#my-games .game").tap()
        code = teacher.find("#lesson-poster .code").inner_text()
        expect(teacher.find("#lesson-poster")).to_contain_text("/fish")

        tablet.open().page.get_by_label(ARABIC["friends"]["code"]).fill(code)
        in_arabic(tablet.pace(200), "friends.join").tap()
        tablet.find(".animals button").first.tap()
        in_arabic(tablet, "lesson.who.title").tap()
        in_arabic(tablet, "lesson.who.add").tap()
        tablet.find(".animals button").first.tap()
        expect(tablet.find("#lesson-wait h1 bdi")).to_have_count(2)
        is_readable("waiting")

        in_arabic(teacher, "lesson.start").tap()
        in_arabic(teacher, "setup.deal").tap()
        expect(tablet.find(CURTAIN)).to_be_visible()
        is_readable("curtain")
        held = tablet.stored()["games"][-1]
        seats = {
            number: Seat(server.url, held["id"], token)
            for number, token in zip(held["seats"], held["tokens"], strict=True)
        }
        anyone, restarted, photos = seats[held["seats"][0]], False, set()
        assert anyone.get()["variant"] == "families"
        for _ in range(6):
            game = seats[awaited(anyone.get())].get("?after=100000")
            lift_curtains(tablet, f'{READY}[data-version="{game["version"]}"]:not(:has({CURTAIN}))')
            photos.update(tablet.find("#hand [data-photo]").evaluate_all(ADDRESSES))
            if game["question"] and not restarted:
                name = game["players"][game["you"]]["name"]
                expect(teacher.find(".chip[aria-current=true]")).to_contain_text(name)
                is_readable("question")
                server.kill()
                tap_move(tablet, game)
                expect(tablet.find("#notice")).not_to_be_empty()
                picture("class-outage", teacher, tablet)
                server.start()
                restarted = True
            else:
                tap_move(tablet, game)
            assert anyone.get(f"?after={game['version']}&wait=20")["events"]
        assert restarted and photos == {photo}
        play_out(seats)
        assert not any(player["away"] for player in anyone.get()["players"])
        lift_curtains(tablet, OVER)
        expect(teacher.find(".tables h2")).to_contain_text(ARABIC["lesson"]["finished"])
        is_readable("end")

        in_arabic(teacher, "lesson.end").tap()
        expect(tablet.find("#lesson-wait")).to_contain_text(ARABIC["lesson"]["cheer"])
        in_arabic(teacher, "lesson.report.title").tap()
        rows = teacher.find("#report > div tbody tr")
        expect(rows).to_have_count(4)
        picture("class-report", teacher)
        # The ask that crossed the restart counts once.
        [mine] = teacher.stored()["lessons"]
        report = call(server.url, f"/lessons/{code}/report", token=mine["token"])
        asks = sum(event["type"] == "ask" for event in anyone.get()["events"])
        assert sum(row["asks"] for row in report["pupils"]) == asks
        assert sum(row["wrong"] + row["silent"] for row in report["pupils"]) == 0


def test_at_large_text_no_bubble_hides_the_pile_that_is_to_be_tapped(visitor, server):
    cards = [{"word": word, "matches": [{"word": match}]} for word, match in PAIRS.items()]
    deck = {"title": "Tiere", "language": "de", "cards": cards}
    seat = Seat.create(server.url, opponents=["easy"], deck=deck, seed="pile-1")
    ada = visitor(seat, viewport=PHONE)
    text_setting(ada.page)(32)
    ada.page.reload()
    tap_move(ada, seat.get())
    expect(ada.find("#prompt")).to_have_text("Tap the water.")
    picture("draw", ada)
    expect(ada.find(".bubble:visible")).to_have_text(["Go fish!"])
    bubble, pile = ada.box(".bubble:visible"), ada.box(".pile")
    assert bubble["y"] + bubble["height"] < pile["y"] + pile["height"] / 2


def test_a_picture_game_with_answers_and_a_clock_goes_on_to_a_third_game(visitor):
    gran = with_seed(visitor(**PROJECTOR), "games", "pictures")
    child = visitor(viewport={"width": 320, "height": 553})
    people = {0: gran, 1: child}
    for person in people.values():
        person.page.add_init_script(VOICE)
    gran.open().pace(200).button("Play with friends").tap()
    gran.find("#seat-rows input").fill("Gran")
    gran.more_choices().page.get_by_role("combobox", name="Game", exact=True).select_option(
        "Pictures"
    )
    gran.page.get_by_label("Time for a move").select_option("30 seconds a move")
    gran.find("#house summary").tap()
    gran.page.get_by_label("Ranks").select_option("5")
    picture("pictures-setup", gran)
    gran.button("Open the table").tap()
    child.page.goto(gran.page.get_by_label("Invitation link").input_value())
    child.find("#lobby").wait_for()
    picture("pictures-invited", gran, child)
    expect(child.find("#lobby .avatar use").first).to_have_attribute("href", re.compile("frog"))
    child.pace(200).button("Sit down").tap()

    played = []
    for number in (1, 2, 3):
        for person in people.values():
            expect(person.find("#table[data-wordless]")).to_be_visible()
        seats = {at: person.seat() for at, person in people.items()}
        game = seats[1].get()
        assert (game["answers"], game["turn_seconds"], game["host"]) == (True, 30, 0)
        assert not any(player["away"] for player in game["players"])
        assert seats[0].id == game["id"] not in played
        played.append(game["id"])

        game = play_by_touch(people, seats, until=lambda game: game["question"])
        asked = game["question"]["target"]
        expect(people[asked].find(".refuse")).to_be_visible()
        expect(people[1 - asked].find(".thinking")).to_be_visible()
        picture(f"pictures-question-{number}", gran, child)
        if number < 3:
            play_by_touch(people, seats)
            expect(child.find("#end[data-pictures]")).to_be_visible()
            # The child is first, and waits for her without having to read.
            child.button("Play again").tap()
            expect(child.find("#lobby")).to_be_visible()
            picture(f"pictures-between-{number}", gran, child)
            gran.button("Play again").tap()


def test_a_group_with_a_terminal_player_and_a_bot_grows_and_shrinks(visitor, tmp_path):
    ada = with_seed(visitor(settings={"name": "Ada"}), "games", "terminal-2").open("?deck")
    paste(ada.pace(200), ANIMALS)
    ada.button("Play with friends").tap()
    ada.find("#where input[value=invited]").tap()
    ada.choose("2")
    ada.button("Open the table").tap()
    join = ["--join", ada.page.get_by_label("Invitation link").input_value()]
    subprocess.run([GOFISH, "new-bot", "bo.py"], cwd=tmp_path, check=True)
    # Whatever is asked of Tom, one of these lines does it. The others are refused and do no harm.
    moves = "go fish\n#1\n#2\n#3\n#4\n#5\n#6\nada #1\nbo #1\n" * 100

    def start_program(name, *bot):
        program = subprocess.Popen(
            [*SEEDED_GOFISH, "play", *bot, *join, "--name", name],
            cwd=tmp_path,
            stdin=subprocess.PIPE,
            stdout=stack.enter_context((tmp_path / name).open("w")),
            bufsize=0,
        )
        stack.enter_context(program)
        stack.callback(program.kill)
        return program

    def play_with(*names):
        expect(ada.find("#table")).to_be_visible()
        seat = ada.seat()
        game = play_by_touch({seat.get()["you"]: ada}, {seat.get()["you"]: seat})
        assert [player["name"] for player in game["players"]] == ["Ada", *names]
        assert not any(player["away"] for player in game["players"])
        expect(ada.find(OVER)).to_contain_text(names[-1])
        picture(f"group-{'-'.join(names)}", ada)
        return game

    def members():
        return call(ada.url, f"/groups/{games[0]['group_id']}")["members"]

    with ExitStack() as stack:
        tom = start_program("Tom")
        tom.stdin.write(moves.encode())
        games = [play_with("Tom")]

        start_program("Bo", "bo.py")
        wait_until(lambda: len(members()) == 3)
        tom.stdin.write(f"again\n{moves}".encode())
        ada.button("Play again").tap()
        games.append(play_with("Tom", "Bo"))

        tom.stdin.write(b"quit\n")
        assert tom.wait(30) == 0
        ada.button("Play again").tap()
        expect(ada.find("#lobby li[data-away]")).to_contain_text(["Tom"])
        expect(ada.find("#lobby li[data-away]")).to_have_count(1)
        start(ada, "Start with those here")
        games.append(play_with("Bo"))

    decided = [game for game in games if len(game["winners"]) == 1]  # a tie is nobody's win
    won = Counter(game["players"][game["winners"][0]]["name"] for game in decided)
    assert Counter({member["name"]: member["won"] for member in members()}) == won
    assert "You asked Ada for the match" in (tmp_path / "Tom").read_text()


def test_a_picture_game_is_passed_round_one_tablet_in_arabic(visitor):
    words = ARABIC
    tablet = visitor(locale="ar-EG")
    tablet.page.add_init_script(VOICE)
    tablet.open().button(words["friends"]["title"]).tap()
    tablet.choose(words["friends"]["here"])
    game = tablet.more_choices().page.get_by_role(
        "combobox", name=words["setup"]["game"], exact=True
    )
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
    expect(pupil.find("#table")).to_be_visible()
    game = pupil.seat().get()
    assert (game["previous_id"], game["deck"]["title"]) == (host.id, DECK["title"])
    pupil.shows(game)
    if game["hand"]:  # a deal of nothing but pairs leaves none
        expect(pupil.find("#hand .tile").first).to_be_visible()


def test_a_short_game_is_replayed_to_its_last_book(visitor, server):
    seat = Seat.create(server.url, rules=SHORT, seed="short")
    seat.play_until()
    ada = visitor(seat)
    ada.look_back().button("Replay").tap()
    expect(ada.find("#pool-count")).to_contain_text("10 in the pool")
    ada.page.keyboard.press("End")
    expect(ada.find("#pool-count")).to_contain_text("empty")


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
