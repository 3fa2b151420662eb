"""Three weeks of one class, with a shared tablet, a new device, homework and new words."""

from collections import Counter
from urllib.parse import parse_qs

import openpyxl
from playwright.sync_api import expect

from tests.browser.tapping import OPTION, READY, in_hand, pair_in, tap_move
from tests.browser.test_accessibility import assert_accessible
from tests.browser.test_crossings import with_seed
from tests.browser.test_decks import paste
from tests.browser.test_lesson import PROJECTOR, member, school  # noqa: F401
from tests.rooms.classes import Pupil, Teacher
from tests.support.client import awaited, code, some_move
from tests.support.pupils import right_option, word_of
from tests.support.servers import wait_until

WEEK = 7 * 24 * 60 * 60
ANIMALS = {"cat": "gato", "dog": "perro", "fish": "pez", "bear": "oso"}
COLOURS = {"red": "rojo", "blue": "azul", "green": "verde", "grey": "gris"}
NAMES = ["Ada", "Ben", "Cy", "Dot"]
UNKNOWN_TO_CY = {*COLOURS}


class Term:
    """Plays for the pupils, by touch where they have a screen, and notes each first try."""

    def __init__(self):
        self.week, self.screens, self.done = 0, {}, Counter()
        self.last_ask = {}  # by game

    def play(self, pupils, at_home=False):
        seats = {
            name: each.seat("practice_id" if at_home else "game_id")
            for name, each in pupils.items()
        }
        when = "home" if at_home else self.week
        while [name for name, seat in seats.items() if self.step(name, seat, when)]:
            pass

    def step(self, name, seat, when):
        game = seat.look(after=10**6)
        if awaited(game) != game["you"]:
            return False
        screen = self.screens.get(name)
        if screen and not is_her_move(screen, seat, game["version"]):
            return True

        def note(rank, measure):
            self.done[name, word_of(game, rank), when, measure] += 1

        if game["finding"]:
            rank = pair_in(game)[0]["rank"]
            # With no other card, or just after asking for it, a pair tests nothing.
            if len(game["hand"]) > 2 and self.last_ask.get(seat.id) != rank:
                note(rank, "right")
            route, body = "pair", {"cards": pair_in(game)}
        elif choices := game["practice"]["choices"]:
            choice = choices[game["version"] % len(choices)]
            card, option = choice["card"], right_option(game, choice)
            slips = name == "Cy" and word_of(game, card["rank"]) in UNKNOWN_TO_CY
            note(card["rank"], "wrong" if slips else "right")
            note(card["rank"], "asks")
            self.last_ask[seat.id] = card["rank"]
            route, body = "ask", card | {"target": game["legal"]["ask"]["targets"][0]}
            if not screen:
                seat.do("pick", **card, option=option)
            elif slips:
                in_hand(screen, card).tap()
                with screen.page.expect_response("**/pick"):
                    screen.find(OPTION).nth(option - 1).click()
                screen.find(OPTION).nth(option).click()
                return wait_until(lambda: seat.look(after=game["version"])["events"])
        else:
            route, body = some_move(game)
            if route == "answer" and "rank" in body:
                note(body["rank"], "right")
        if screen:
            tap_move(screen, game)
        else:
            seat.do(route, **body)
        return wait_until(lambda: seat.look(after=game["version"])["events"])

    def total(self, measure, when, name=None, word=None):
        return sum(
            count
            for (who, what, at, which), count in self.done.items()
            if which == measure and at in when and name in (None, who) and word in (None, what)
        )


def is_her_move(screen, seat, version):
    """Tap through curtains and draws. False if the page has then made the move by itself."""
    draw = screen.find("#table", "Tap the water.").locator(".pile")
    due = screen.find("#curtain:not([data-shielded]) button").or_(draw)
    hand = screen.find(f'{READY}[data-version="{version}"]:not(:has(#curtain button))')

    def is_settled():
        due.evaluate_all("(all) => all[0]?.click()")
        return hand.count() or seat.look(after=10**6)["version"] > version

    wait_until(is_settled)
    return seat.game["version"] == version and not seat.game["legal"]["fish"]


def give_words(screen, words):
    paste(screen, "\n".join(f"{a} = {b}" for a, b in words.items()))
    screen.button("Play with a class").tap()


def deal(screen, tables):
    screen.button("Start a round").tap()
    screen.choose("2")
    expect(screen.find("#seating li")).to_have_count(tables)
    screen.button("Deal").tap()
    expect(screen.button("End the round")).to_be_visible()


def end_round(screen):
    expect(screen.find(".tables h2:not(:has-text('Finished'))")).to_have_count(0)
    screen.button("End the round").tap()
    expect(screen.find("#cheer")).to_contain_text("Well done, everyone!")


def test_three_weeks_of_one_class(visitor, school):  # noqa: F811
    server, api, classroom = school
    term, devices = Term(), []

    def device(**options):
        devices.append(visitor(url=server.url, tolerate="Failed to load resource", **options))
        return devices[-1]

    def next_week():
        for each in devices:
            each.page.goto("about:blank")
            each.page.add_init_script(
                f"{{ const {{now}} = Date; Date.now = () => now() + {WEEK}e3 }}"
            )
        classroom.wait(WEEK)
        term.week += 1

    # The first week: she makes the class, keeps her link, and prints the cards.
    screen = with_seed(device(**PROJECTOR), "lessons", "term").open("?deck")
    give_words(screen, ANIMALS)
    screen.page.get_by_label("Name of the class").fill("3b")
    screen.button("Open the class").tap()
    own_link = screen.page.get_by_role("textbox", name="Your own link").input_value()
    screen.button("I have kept it").tap()
    screen.button("Pupils").tap()
    screen.find("dialog textarea").fill("\n".join(["Class 3b", *NAMES, "Robins"]))
    screen.button("Robins").tap()
    screen.button("Add to the class").tap()
    expect(screen.find("dialog textarea")).to_be_empty()
    screen.find("dialog textarea").fill(NAMES[0])
    screen.find("dialog .ticks [aria-pressed=false]").tap()
    expect(screen.find("dialog .ticks [aria-pressed=true]")).to_have_text(f"{NAMES[0]} 2")
    teacher, printed = member(Teacher, api, screen), []
    screen.page.on(
        "request", lambda sent: "/qr" in sent.url and printed.append(sent.post_data_json)
    )
    screen.page.evaluate("() => { window.print = () => {} }")
    screen.button("Print a card for each pupil").tap()
    expect(screen.find("#sheet .pupil-card b")).to_have_text(NAMES)
    screen.button("Close").tap()
    cards = {name: qr["fragment"] for name, qr in zip(NAMES, printed[-4:], strict=True)}
    pupils = {
        name: Pupil(api, parse_qs(card)["pupil"][0], teacher.lesson) for name, card in cards.items()
    }

    tablet, phone = device(viewport={"width": 820, "height": 1180}), device()
    expect(tablet.open(f"#{cards['Ada']}").find("#lesson-wait h1")).to_have_text("Ada")
    tablet.open(f"#{cards['Ben']}")
    expect(tablet.find("#lesson-who [aria-pressed=true]")).to_have_text(["Ada", "Ben"])
    assert_accessible(tablet)
    tablet.button("Go on").tap()
    phone.open(f"#{cards['Cy']}")
    pupils["Dot"].come_back()
    expect(screen.find(".chip[data-shares]")).to_have_count(2)
    expect(screen.find("h1")).to_contain_text("Here: 4 of 4")
    term.screens = {"Ada": tablet, "Ben": tablet, "Cy": phone}
    deal(screen, 2)
    expect(phone.find("#table-number")).to_have_text(f"Table {pupils['Cy'].look()['table']}")
    expect(tablet.find("#curtain button")).to_be_visible()
    assert tablet.hand() == []
    term.play(pupils)
    end_round(screen)
    expect(tablet.find("#lesson-wait")).to_contain_text("Well done, everyone!")

    home = term.screens["Ada"] = device().open(f"#{cards['Ada']}")
    expect(tablet.find("#lesson-who")).to_be_visible()
    home.button("Practise").tap()
    expect(home.find("#table")).to_be_visible()
    term.play({"Ada": pupils["Ada"]}, at_home=True)

    # The second: a borrowed laptop, new words, and Cy on a new phone without her card.
    next_week()
    screen = device(**PROJECTOR).open(f"#{own_link.partition('#')[2]}")
    screen.button("Words").tap()
    screen.button("New words").tap()
    give_words(screen, COLOURS)
    screen.button("Open the class").tap()
    expect(screen.find("h1")).to_contain_text("Here: 0 of 4")
    phone = device().open(f"#lesson={teacher.id}")
    assert not any(name in phone.find("main").inner_text() for name in [*NAMES, "3b"])
    phone.button("Otter").tap()
    screen.find('[data-pupil="5"]').tap()
    screen.button("This is someone on the roll").tap()
    screen.find("#who-is .chip", "Cy").tap()
    screen.button("Hand the device over").tap()
    expect(phone.find("#lesson-wait h1")).to_have_text("Cy")
    tablet.open(f"#lesson={teacher.id}")
    for name in ("Ada", "Ben"):
        tablet.button(name).tap()
    tablet.button("Go on").tap()
    pupils["Dot"].come_back()
    expect(screen.find("h1")).to_contain_text("Here: 4 of 4")
    term.screens = {"Cy": phone}
    deal(screen, 2)
    expect(tablet.find("#curtain button")).to_be_visible()
    term.play(pupils)
    end_round(screen)

    # The third: only Cy and Dot, who lost her card, are here. They play the missed words.
    next_week()
    screen.open(f"?lesson={teacher.id}&teacher").page.evaluate("() => { window.print = () => {} }")
    screen.find(".chip", "Dot").tap()
    screen.button("Replace a lost card").tap()
    with screen.page.expect_request("**/qr") as sent:
        screen.find("dialog").last.get_by_role("button", name="Print their card").tap()
    expect(screen.find("#sheet .pupil-card b")).to_have_text(["Dot"])
    screen.button("Close").tap()
    assert code(pupils["Dot"].get()) == "invalid_token"
    pupils["Dot"].token = parse_qs(sent.value.post_data_json["fragment"])["pupil"][0]
    phone.open().find("#my-games .game", "3b").tap()
    phone.button("Go on").tap()
    pupils["Dot"].come_back()
    expect(screen.find("h1")).to_contain_text("Here: 2 of 4")
    screen.button("Play the missed words").tap()
    expect(phone.find("#table")).to_be_visible()
    screen.button("Pause").tap()
    expect(phone.find("#class-paused")).to_be_visible()
    classroom.wait(600)
    screen.button("Go on").tap()
    expect(phone.find("#class-paused")).to_have_count(0)
    term.play({name: pupils[name] for name in ("Cy", "Dot")})
    end_round(screen)

    report = teacher.report()
    assert [[row["word"], *row["matches"]] for row in report["words"]] == [
        *map(list, [*COLOURS.items(), *sorted(ANIMALS.items())])
    ]
    rows = [(row, {"name": row["name"]}, ("asks", "right", "wrong")) for row in report["pupils"]]
    rows += [(row, {"word": row["word"]}, ("right", "wrong")) for row in report["words"]]
    for row, whose, measures in rows:
        places = [
            (row, range(3)),
            (row["home"], ["home"]),
            *zip(row["weeks"], [[0], [1], [2]], strict=True),
        ]
        for figures, when in places:
            assert figures["silent"] == 0
            assert [figures[each] for each in measures] == [
                term.total(each, when, **whose) for each in measures
            ], (whose, when)
    missed = {word for (_, word, _, measure) in term.done if measure == "wrong"}
    assert term.total("right", ["home"]) and missed
    assert [set(row["weak"]) for row in report["pupils"]] == [set(), set(), missed, set()]

    screen.button("Report").tap()
    screen.find("#report summary").tap()
    for row in report["pupils"]:
        cells = screen.find("#report details tr", row["name"]).locator("td")
        assert cells.all_inner_texts()[1:4] == [str(row[key]) for key in ("asks", "right", "wrong")]
    assert_accessible(screen)
    with screen.page.expect_download() as download:
        screen.button("Save for a spreadsheet").tap()
    with download.value.path().open("rb") as file:
        assert [cell.value for cell in openpyxl.load_workbook(file)["Pupils"]["A"][1:5]] == NAMES

    # The borrowed laptop gives a pupil only the way in, and then forgets that it was hers.
    expect(screen.open(f"#lesson={teacher.id}").find("#lesson-join")).to_be_visible()
    screen.open(f"?lesson={teacher.id}&teacher").button("Options").tap()
    screen.button("Forget on this device").tap()
    screen.find("dialog").last.get_by_role("button", name="Forget on this device").tap()
    expect(screen.find("#home")).to_be_visible()
    assert screen.stored()["lessons"] == []
