"""A teacher at a projector, some pupils at screens, and the rest of the class as programs."""

import sys
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.people import hide
from tests.browser.test_accessibility import assert_accessible
from tests.browser.visitor import VOICE
from tests.rooms.classes import SHORT, Notebook, Pupil, Teacher, counts, open_lesson
from tests.support.client import Api, awaited, ok, true_answer
from tests.support.servers import wait_until

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
WORDS = ["gato", "perro", "pez", "rana", "oso"]
DECK = {"title": "Animales", "language": "es", "cards": [{"word": word} for word in WORDS]}
# `gofish` with a clock that is ahead by the size of a file, so that nobody waits out a minute.
AHEAD = """
import os, time
real = time.time
time.time = lambda: real() + os.path.getsize({!r})
from gofish.cli import main
main()
"""


def member(kind, api, someone):
    [mine] = someone.stored()["lessons"]
    found = kind(api, mine["token"], mine)
    found.look()
    return found


def join_by_code(someone, code):
    someone.open().page.get_by_label("Got a code?").fill(code.lower())
    someone.button("Join").tap()
    someone.button("Otter").tap()


def deal(teacher):
    teacher.button("Start a round").tap()
    teacher.choose("2")
    expect(teacher.find("#seating li")).to_have_count(3)
    teacher.button("Deal").tap()
    expect(teacher.button("End the round")).to_be_visible()


class Classroom(Notebook):
    """Plays for everyone: by touch for those with a screen, and not at all for who has vanished."""

    def __init__(self, clock):
        super().__init__()
        self.clock, self.screens, self.games = clock, {}, {}

    def step(self, pupil, seat):
        if not (screen := self.screens.get(pupil.number)):
            return super().step(pupil, seat)
        game = seat.look()
        if awaited(game) != game["you"]:
            return False
        expect(screen.page).to_have_url(f"{screen.url}/?game={game['id']}")
        if game["question"]:
            self.answer_by_touch(pupil, screen, game)
        else:
            screen.move(f'[data-version="{game["version"]}"]')
        wait_until(lambda: seat.look(after=game["version"])["events"])
        if not game["question"] and (rank := seat.game["events"][0].get("rank")):
            self.note(pupil.number, rank, "asks")
        return True

    def answer_by_touch(self, pupil, screen, game):
        """Whoever has the card says "Go fish!" first."""
        rank = true_answer(game).get("rank")
        ready = f'#table[data-version="{game["version"]}"]:not([data-busy], [data-shielded])'
        with screen.page.expect_response("**/answer"):
            screen.find(f"{ready} .refuse").click()  # two quick taps would be one double tap
        if rank:
            expect(screen.find("#table[data-busy]")).to_have_count(0)
            screen.find(f'#hand .group:has([data-card^="{rank} "])').tap(force=True)
            self.note(pupil.number, rank, "wrong")

    def wait(self, seconds):
        with self.clock.open("a") as clock:
            clock.write("." * seconds)

    def play_round(self, present, vanished=None):
        self.play(present)
        while vanished and awaited(game := vanished.seat().game) is not None:
            assert awaited(game) == game["you"]
            if game["question"]:
                self.note(vanished.number, game["question"]["rank"], "silent")
            self.wait(40 if game["question"] else 60)
            self.play(present)
        self.games |= {seat.id: seat.game for seat in (pupil.seat() for pupil in present)}

    def asks_by_rank(self):
        """Computers ask too, so these come from the games' own logs."""
        events = [event for game in self.games.values() for event in game["events"]]
        return Counter(event["rank"] for event in events if event["type"] == "ask")


@pytest.fixture
def school(start_server, tmp_path):
    clock = tmp_path / "seconds-ahead"
    clock.touch()
    server = start_server(
        "--workers", "1", command=(sys.executable, "-c", AHEAD.format(str(clock)))
    )
    with Api(server.url) as api:
        yield server, api, Classroom(clock)


def test_two_rounds_with_a_latecomer_a_vanished_pupil_and_a_restart(visitor, school):
    server, api, room = school
    at_school = {"url": server.url, "tolerate": "Failed to load resource"}
    made = open_lesson(api, deck=DECK, rules={"book_size": 2}, own_names=False, seed="school")
    screen = visitor(**at_school, **PROJECTOR).open(f"#lesson={made.id}&teacher={made.token}")
    expect(screen.find("#lesson-poster .code")).to_have_text(made.id)
    assert made.token not in screen.page.url

    ada = visitor(**at_school)
    join_by_code(ada, made.id)
    expect(ada.find("#lesson-wait")).to_be_visible()
    pupils = [member(Pupil, api, ada), *(made.admit() for _ in range(5))]
    room.screens[pupils[0].number] = ada
    expect(screen.find(".roll .chip")).to_have_count(6)
    expect(ada.find("h1")).to_have_text(screen.find(".roll .chip").first.inner_text())

    deal(screen)
    expect(ada.find("#table")).to_be_visible()
    expect(screen.find("#lesson-poster img")).to_be_in_viewport(ratio=1)
    late = visitor(**at_school).open(f"#lesson={made.id}")
    late.button("Crab").tap()
    expect(late.find("#table")).to_be_visible()
    pupils.append(member(Pupil, api, late))
    room.screens[pupils[-1].number] = late
    expect(screen.find(".tables > li")).to_have_count(4)
    first_round = made.seating()
    room.play_round(pupils)
    expect(screen.find(".tables h2", "Finished")).to_have_count(4)

    server.stop()
    server.start()
    screen.button("End the round").tap()
    for someone in (ada, late):
        expect(someone.find("#lesson-wait")).to_contain_text("Well done, everyone!")
    late.page.reload()

    screen.button("Start a round").tap()
    screen.button("Deal").tap()
    expect(screen.find("h1")).to_have_text("Round 2")
    assert all(len(set(a) & set(b)) < 2 for a in first_round for b in made.seating())
    vanished = pupils.pop(3)
    room.play_round(pupils, vanished)
    expect(screen.find(".chip[data-away]")).to_contain_text(vanished.lesson["you"]["name"])
    expect(screen.find(".tables h2", "Finished")).to_have_count(3)
    screen.button("End the round").tap()

    report = made.report()
    assert {row["id"]: counts(row) for row in report["pupils"]} == room.by_pupil
    for row in report["words"]:
        room.by_rank[row["rank"]]["asks"] = room.asks_by_rank()[row["rank"]]
        assert counts(row) == room.by_rank[row["rank"]]
    assert room.by_pupil[pupils[0].number]["wrong"] > 0

    screen.button("Report").tap()
    expect(screen.find("#report")).to_be_visible()
    for row in report["words"]:
        cells = screen.find("#report > div tr", row["word"]).locator("td")
        assert cells.all_inner_texts()[:4] == [str(count) for count in counts(row).values()]
    expect(screen.find("#report details table")).to_be_hidden()
    assert_accessible(screen)


def test_the_teacher_opens_a_lesson_and_renames_swaps_removes_and_deletes(visitor, server):
    screen = visitor(tolerate="404", **PROJECTOR).open()  # her wait, once she deletes
    screen.button("Play with a class").tap()
    screen.button("Open the class").tap()
    screen.button("I have kept it").tap()
    expect(screen.find("#lesson-poster img")).to_be_visible()
    with Api(server.url) as api:
        teacher = member(Teacher, api, screen)
        assert (teacher.lesson["own_names"], teacher.lesson["hints"]) == (False, False)
        ada, ben = (visitor(tolerate="Failed to load resource") for _ in range(2))
        for someone in (ada, ben):
            join_by_code(someone, teacher.id)
            expect(someone.find("#lesson-wait")).to_be_visible()
        for _ in range(6):
            teacher.admit()

        screen.find('[data-pupil="1"]').tap()
        screen.page.get_by_label("Name", exact=True).fill(" ")
        screen.button("Rename").click()
        expect(screen.find("#notice")).to_have_text("Type a name.")
        screen.page.get_by_label("Name", exact=True).fill("Ada")
        screen.button("Rename").tap()
        expect(ada.find("h1")).to_have_text("Ada")
        assert_accessible(screen)

        screen.button("Start a round").tap()
        expect(screen.find("#seating .chip")).to_have_count(8)
        chips = screen.find("#seating .chip")
        ids = [int(chip.get_attribute("data-pupil")) for chip in chips.all()]
        chips.first.tap()
        chips.last.tap()
        screen.button("Deal").tap()
        expect(ben.find("#table")).to_be_visible()
        assert teacher.seating() == [[ids[7], *ids[1:4]], [*ids[4:7], ids[0]]]
        assert_accessible(screen)

    screen.find('[data-pupil="2"]').tap()
    screen.button("Remove").tap()
    screen.find("dialog").last.get_by_role("button", name="Remove").tap()
    expect(ben.find("h1")).to_have_text("Your teacher has taken you out of this class.")

    screen.button("Options").tap()
    screen.button("Delete the class").tap()
    screen.find("dialog").last.get_by_role("button", name="Delete the class").tap()
    expect(ada.find("h1")).to_have_text("This class is over.")
    expect(screen.find("#home")).to_be_visible()
    for someone in (ada, ben, screen):
        assert someone.stored()["lessons"] == someone.stored()["games"] == []


def test_a_pupil_follows_a_rematch_gets_their_seat_back_and_is_called_from_home(visitor, school):
    server, api, room = school
    teacher = open_lesson(api, rules=SHORT, table_size=2, seed="school")
    ada = visitor(url=server.url, tolerate="Failed to load resource").open(f"#lesson={teacher.id}")
    ada.button("Otter").tap()
    expect(ada.find("#lesson-wait")).to_be_visible()
    pupil, partner = member(Pupil, api, ada), teacher.admit()

    def is_at_her_game():
        expect(ada.page).to_have_url(
            f"{server.url}/?game={pupil.look()['game_id']}", timeout=20_000
        )
        expect(ada.find("#table")).to_be_visible()

    def is_away():
        game = pupil.seat().game
        return game["players"][game["you"]]["away"]

    teacher.do("rounds")
    is_at_her_game()
    room.play([pupil, partner])
    expect(ada.find("#end")).to_be_visible()
    ok(partner.seat().post("rematch"))
    is_at_her_game()
    room.play([pupil, partner])
    expect(ada.look_back().button("Replay")).to_be_visible()
    expect(ada.button("Save this game")).to_have_count(0)
    ada.button("Replay").tap()
    expect(ada.find("#stepper")).to_be_visible()
    teacher.do("settings", paused=True)
    expect(ada.find("#class-paused")).to_be_visible()
    teacher.do("settings", paused=False)
    ada.look_back().button("Replay").tap()
    expect(ada.find("#stepper")).to_be_visible()
    ok(partner.seat().post("rematch"))
    is_at_her_game()

    hide(ada)
    while not is_away():
        room.play([partner])
        room.wait(60)
    hide(ada, False)
    wait_until(lambda: not is_away())

    teacher.do("end-round")
    ada.find("#lesson-wait").get_by_role("button", name="Home").tap()
    expect(ada.find("#home")).to_be_visible()
    teacher.do("rounds")
    is_at_her_game()


def test_a_picture_class_is_spoken_to_and_a_second_child_is_not_taken_for_the_first(
    visitor, server
):
    with Api(server.url) as api:
        teacher = open_lesson(api, pictures=True, rules=SHORT, table_size=2, seed="school")
        tablet = visitor()
        tablet.page.add_init_script(VOICE)

        def has_said(text):
            tablet.page.wait_for_function("(text) => voice.heard.join().includes(text)", arg=text)

        tablet.open(f"#lesson={teacher.id}")
        has_said("Pick your animal")
        tablet.button("Duck").tap()
        has_said("Your game opens by itself")
        teacher.do("rounds")
        has_said("Go to table 1")

        tablet.open(f"#lesson={teacher.id}")
        has_said("Who is playing here?")
        tablet.button("One more joins in").tap()
        tablet.button("Duck").tap()
        expect(tablet.find("#curtain button")).to_be_visible()
        assert teacher.seating() == [[1, 2]]
        assert len({pupil["colour"] for pupil in teacher.lesson["pupils"]}) == 2

        teacher.do("settings", paused=True)
        has_said("look at your teacher")
        for _ in range(2):
            tablet.page.keyboard.press("Escape")
        expect(tablet.find("#class-paused")).to_be_visible()


def test_a_round_that_was_never_ended_does_not_keep_a_pupil_from_practising(visitor, school):
    server, api, room = school
    teacher = open_lesson(api, deck=DECK, seed="school")
    ada, _ = teacher.enrol("Ada", "Ben")
    teacher.do("rounds")
    room.wait(5 * 60 * 60)
    home = visitor(url=server.url, tolerate="Failed to load resource")
    home.open(f"#lesson={teacher.id}&pupil={ada.token}")
    expect(home.button("Join the round")).to_be_visible()
    home.button("Practise").tap()
    expect(home.find("#table")).to_be_visible()
    expect(home.page).to_have_url(f"{server.url}/?game={ada.look()['practice_id']}")


def test_on_her_phone_the_teacher_taps_twice_reads_the_report_and_goes_back(visitor, server):
    with Api(server.url) as api:
        made = open_lesson(api, deck=DECK, rules={"book_size": 2}, own_names=False)
        made.admit()
    phone = visitor()
    phone.page.clock.install()
    phone.open(f"#lesson={made.id}&teacher={made.token}")

    def tap_twice(name, meanwhile):
        phone.button(name).tap(trial=True)
        box = phone.button(name).bounding_box()
        place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        # No time passes between the taps, however slow the machine is.
        phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 5)
        phone.page.touchscreen.tap(*place)
        expect(phone.button(meanwhile)).to_be_attached()
        phone.page.touchscreen.tap(*place)
        phone.page.clock.resume()

    phone.button("Words").tap()
    phone.button("New words").tap()
    expect(phone.find("#decks")).to_be_visible()
    phone.page.go_back()
    phone.button("Start a round").tap()
    phone.button("Deal").tap()
    tap_twice("Pause", meanwhile="Go on")
    phone.button("Report").tap()
    expect(phone.find("#report")).to_be_visible()
    expect(phone.find("dialog")).to_have_count(1)
    assert phone.find(".sideways").first.evaluate("(box) => box.scrollWidth <= box.clientWidth")

    asked = []
    phone.page.on("request", lambda sent: "report" in sent.url and asked.append(sent.url))
    with phone.page.expect_download():
        tap_twice("Save for a spreadsheet", meanwhile="Close")
    assert len(asked) == 1
