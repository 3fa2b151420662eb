"""A walk through the page in any language, which stops at each screen and dialog."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator

from tests.browser.games import Json, Seat, call
from tests.browser.people import SHORT
from tests.browser.tapping import OPTION, READY, play_out
from tests.browser.visitor import KEY, PICKABLE, Visitor
from tests.support.pupils import squares

LOCALES = Path(__file__).parents[2] / "frontend/locales"
SMALL_PHONE = {"width": 320, "height": 553}
QUICK = {"speed": "instant", "readAloud": False}
FIGURES = {"played": 128, "helped": 12, "won": 64, "hinted": 3, "best": 11, "streak": 4}
RESULTS = [
    {"id": table, "table": table, "level": "normal", **FIGURES}
    for table in ("pond/4", "classic/2/26-books/friends")
]


def catalogue(language: str) -> Json:
    words: Json = json.loads((LOCALES / f"{language}.json").read_text(encoding="utf-8"))
    return words


class Tour:
    """Iterate over it for the name of each everyday stop, while the visitor's page shows it."""

    def __init__(self, visitor: Visitor, words: Json) -> None:
        self.visitor, self.page, self.words = visitor, visitor.page, words

    def __iter__(self) -> Iterator[str]:
        for walk in EVERYDAY_WALKS:
            yield from walk(self)

    def first_screen(self) -> Iterator[str]:
        self.visitor.open()
        yield "first screen"
        yield from self.dialog("choices", self.page.locator("#setup"))
        yield from self.dialog("languages", self.page.locator("#language"))
        yield from self.dialog("guide", self.button("guide.title"))
        yield from self.dialog("settings", self.button("settings.title"))
        self.visitor.open("?game=0")
        yield from self.open_dialog("gone")

    def friends(self) -> Iterator[str]:
        self.visitor.open()
        self.button("friends.title").tap()
        self.page.locator("#where [value=here]").tap()
        yield "table here"
        yield from self.dialog("animals", self.page.locator("#seat-rows .animal").first)
        self.page.locator("#where [value=invited]").tap()
        self.visitor.choose("4")
        yield "table by invitation"
        self.unfold()
        yield "table with every choice"
        self.button("friends.open").tap()
        self.page.wait_for_selector("#lobby .code")
        yield "waiting room"
        self.visitor.seat().invite(name=self.words["animal"]["walrus"])
        yield from self.dialog("start", self.button("lobby.start"))
        self.button("table.players").tap()
        yield from self.dialog("move my seat", self.button("move.title"))
        yield from self.open_dialog("players")
        self.visitor.open(f"?game={Seat.create(self.visitor.url, opponents=['human']).id}")
        yield "invitation"

    def tables(self) -> Iterator[str]:
        self.sit({"speed": "slow"}, variant="pond", opponents=["normal"] * 2)
        yield from self.hint("hint")
        self.page.locator("#seats [data-lit]").first.tap()
        self.page.wait_for_selector(".bubble + .bubble")
        yield "ask"
        self.sit(QUICK, variant="backstab", opponents=["normal"] * 3)
        yield from self.hint("backstab")
        self.sit(QUICK, variant="families", opponents=["normal"] * 2, rules={"suit_count": 6})
        yield from self.hint("families")

    def in_mid_game(self) -> Iterator[str]:
        """Every dialog that a table opens, once there are books and a long log."""
        settings = QUICK | {"answerMyself": True, "sayFirst": True, "sound": False}
        seat = self.sit(settings, opponents=["normal"] * 3)
        game = seat.play_until(lambda game: game["pool_count"] < 8 and game["legal"]["ask"])
        self.store(games=[{"id": seat.id, "tokens": [seat.token], "seen": game["version"]}])
        self.page.reload()
        for key in ("book.title", "table.log", "guide.title", "settings.title"):
            yield from self.dialog(f"{key} in a game", self.button(key))
        self.page.keyboard.press("n")
        yield from self.open_dialog("new deal")
        yield from self.dialog("say it first", self.visitor.pick())
        host = Seat.create(self.visitor.url, opponents=["human"] * 2, turn_seconds=600)
        me, _ = host.invite(), host.invite()
        self.store(games=[{"id": me.id, "tokens": [me.token]}])
        self.visitor.open(f"?game={me.id}")
        for key in ("table.players", "table.home"):
            yield from self.dialog(f"{key} among friends", self.button(key))

    def short_game(self) -> Iterator[str]:
        self.sit(QUICK, opponents=["easy"], rules={**SHORT, "rank_count": 6})
        self.visitor.play_to_end()
        yield "end"
        self.button("end.lookBack").tap()
        yield from self.dialog("review", self.button("review.open"))
        self.unfold()
        yield "look back"
        self.button("replay.title").tap()
        self.button("replay.next").tap()
        yield "replay"
        yield from self.dialog("viewpoint", self.button("replay.view"))

    def results(self) -> Iterator[str]:
        self.sit(QUICK, variant="backstab", opponents=["easy"] * 9).play_until()
        self.page.reload()
        self.page.wait_for_selector("#end")
        yield "end of ten"
        self.visitor.open().find("#daily").tap()
        self.page.wait_for_selector("#table")
        self.visitor.seat().play_blindly()
        self.page.reload()
        self.button("daily.share").wait_for()
        yield "daily end"
        yield from self.dialog("daily result", self.button("daily.share"))
        self.store(results=RESULTS)
        self.visitor.open()
        yield from self.dialog("stats", self.button("progress.title"))

    def other_ways(self) -> Iterator[str]:
        self.visitor.open().find("#pictures").tap()
        self.page.wait_for_selector(PICKABLE)
        yield "picture game"
        yield from self.dialog("stay or go", self.button("table.home"))
        self.visitor.open().find("#my-games li").first.wait_for()
        yield "games waiting"
        yield from self.dialog("all my games", self.button("myGames.title"))

    def decks(self) -> Iterator[str]:
        self.visitor.open("?deck")
        yield "decks"
        self.page.locator("#deck-text").fill("\n".join(f"{n}+1 = {n + 1}" for n in range(6)))
        self.page.locator("#deck-text").blur()
        self.page.locator("#grid [data-used]").first.wait_for()
        yield "deck with matches"
        self.button("deck.new").tap()
        self.page.locator("#deck-text").fill("1. ½; 50%; 0.5\n2. ¼; 25%; 0.25\n3. 1; 2; 3")
        yield "a list that is asked about"
        self.visitor.open("?deck")
        self.button("deck.new").tap()
        self.button("deck.shipped.animals").tap()
        yield from self.dialog("deck picture", self.page.locator("#grid .picture").first)
        yield "deck with pictures"
        self.button("deck.share.title").tap()
        link = self.page.locator(".share input").input_value()
        yield from self.open_dialog("deck link")
        self.visitor.open().page.goto(link)
        self.page.wait_for_selector("#deck")
        self.page.locator("#deck summary").tap()
        yield "deck from a link"

    def matching(self) -> Iterator[str]:
        self.visitor.open()
        seat = self.sit(QUICK, deck=squares(6))
        self.page.locator(f"{READY} {PICKABLE}").first.tap()
        self.page.wait_for_selector(OPTION)
        yield from self.open_dialog("pick")
        self.visitor.open()
        play_out([seat])
        self.store(games=[{"id": seat.id, "tokens": [seat.token]}])
        self.visitor.open(f"?game={seat.id}").find("#words").wait_for()
        yield "end of a word game"

    def teaching(self) -> Iterator[str]:
        self.visitor.open()
        self.button("lesson.title").tap()
        self.button("lesson.open").wait_for()
        self.unfold()
        yield "lesson choices"
        self.button("lesson.open").tap()
        self.button("lesson.link.kept").wait_for()
        yield "teacher's link"
        self.button("lesson.link.kept").tap()
        code = self.page.locator("#lesson-poster .code").inner_text()
        for _ in range(5):
            call(self.visitor.url, f"/lessons/{code}/join", {})
        self.page.locator(".roll .chip").nth(4).wait_for()
        yield "class"
        yield from self.dialog("pupil", self.page.locator(".roll .chip").first)
        yield from self.dialog("lesson options", self.button("lesson.options"))
        yield from self.dialog("roll", self.button("lesson.roll.title"))
        yield from self.dialog("class's words", self.button("lesson.words.title"))
        self.button("lesson.start").tap()
        self.page.wait_for_selector("#seating li")
        yield "seating"
        self.button("setup.deal").tap()
        self.button("lesson.end").wait_for()
        yield "round"
        yield from self.dialog("report", self.button("lesson.report.title"))

    def learning(self) -> Iterator[str]:
        lesson = call(self.visitor.url, "/lessons", {"own_names": False})["lesson"]
        self.visitor.open("?deck").open(f"#lesson={lesson['id']}")
        self.page.wait_for_selector("#lesson-join")
        yield "joining a class"
        self.page.locator("#lesson-join .animal").first.tap()
        self.page.wait_for_selector("#lesson-wait")
        yield "waiting for a round"
        self.button("lesson.who.title").tap()
        self.page.wait_for_selector("#lesson-who")
        yield "who is playing"

    def group(self) -> Iterator[str]:
        rules = SHORT | {"rank_count": 6}
        host = Seat.create(self.visitor.url, opponents=["human"] * 2, rules=rules, group=True)
        me, other = host.invite(), host.invite()
        for seat in (host, other):
            seat.post("leave")
        me.play_until()
        host.post("rematch")
        self.store(games=[{"id": me.id, "tokens": [me.token]}])
        self.visitor.open().page.goto(f"{self.visitor.url}/?replay={me.id}")
        self.button("close").tap()
        self.page.wait_for_selector("#rematch:not(:empty)")
        yield "end with a rematch"
        self.button("end.again").tap()
        self.page.wait_for_selector("#lobby")
        yield "rematch"
        self.visitor.open(f"?group={me.id}")
        yield "group"
        yield from self.dialog("members", self.button("table.players"))
        self.visitor.open()
        self.button("friends.title").tap()
        self.page.locator("#where [value=here]").tap()
        self.button("friends.open").tap()
        self.page.wait_for_selector("#curtain button")
        yield "curtain"

    def answering(self) -> Iterator[str]:
        self.store(settings=QUICK | {"sound": False})
        yield from self.asked("question")
        yield from self.asked("picture question", pictures=True)
        self.sit(QUICK, opponents=["gentle"], rules=SHORT | {"rank_count": 9}, pictures=True)
        ended = self.visitor.seat().play_until()
        self.store(games=[self.visitor.stored()["games"][-1] | {"seen": ended["version"]}])
        self.page.reload()
        self.button("end.again").wait_for()
        yield "picture end"

    def television(self) -> Iterator[str]:
        usual = self.page.viewport_size
        assert usual
        host = Seat.create(self.visitor.url, opponents=["human"] * 5, seed="tour", group=True)
        self.visitor.resize(1920, 1080)
        self.visitor.open(f"?game={host.id}").find("#poster .qr").wait_for()
        yield "television before the deal"
        host.post("start")
        host.play_until(lambda game: any(player["books"] for player in game["players"]))
        self.visitor.open(f"?game={host.id}").find("#table:not([data-busy])").wait_for()
        yield "television"
        # Large text needs a larger screen for the scores and the QR code.
        self.visitor.resize(2560, 1440)
        self.page.wait_for_selector("#standings")
        yield "large television"
        self.visitor.resize(usual["width"], usual["height"])
        yield "watching"

    def asked(self, name: str, **order: object) -> Iterator[str]:
        """Sit down at a table whose host has the first ask, and stop while it waits."""
        host = Seat.create(self.visitor.url, opponents=["human"], seed="two", answers=True, **order)
        self.visitor.open(f"?game={host.id}")
        self.button("lobby.sit").wait_for()
        yield f"invitation before a {name}"
        self.button("lobby.sit").tap()
        self.page.wait_for_selector("#table")
        host.post(**host.get("/hint")["move"])
        self.page.wait_for_selector(".refuse")
        yield name

    def button(self, key: str) -> Locator:
        """The foremost button with this message's words."""
        text: Any = self.words
        for part in key.split("."):
            text = text[part]
        return self.visitor.button(text).last

    def unfold(self) -> None:
        script = (
            "(dialog) => dialog.querySelectorAll('details').forEach((fold) => fold.open = true)"
        )
        self.page.locator("dialog").last.evaluate(script)

    def dialog(self, name: str, opener: Locator) -> Iterator[str]:
        opener.wait_for()
        behind = self.page.locator("dialog").count()
        opener.tap()
        self.page.locator("dialog").nth(behind).wait_for()
        yield from self.open_dialog(name)

    def open_dialog(self, name: str) -> Iterator[str]:
        """Stop at the dialog in front, with all its folds open, and then close it."""
        self.unfold()
        yield name
        self.page.locator("dialog .top button").last.tap()

    def hint(self, name: str) -> Iterator[str]:
        self.visitor.has_move()
        self.button("action.hint").tap()
        self.page.wait_for_selector("#prompt.hinted")
        self.page.wait_for_selector("[data-shielded]", state="detached")
        yield name

    def store(self, **parts: object) -> None:
        stored = json.dumps(self.visitor.stored() | parts)
        self.page.evaluate("([key, text]) => localStorage[key] = text", [KEY, stored])

    def sit(self, settings: Json, **order: object) -> Seat:
        """Open a new game, at a point where the visitor is to ask."""
        seat = Seat.create(self.visitor.url, seed="tour", **order)
        seat.play_until(lambda game: game["legal"]["ask"])
        stored = self.visitor.stored()
        games = [*stored["games"], {"id": seat.id, "tokens": [seat.token]}]
        self.store(settings=stored["settings"] | settings, games=games)
        self.visitor.open(f"?game={seat.id}")
        return seat


# Each can begin on any screen. A new screen or dialog gets a `yield` in one of them.
EVERYDAY_WALKS = [
    Tour.first_screen,
    Tour.friends,
    Tour.tables,
    Tour.short_game,
    Tour.results,
    Tour.other_ways,
    Tour.decks,
]
WALKS = [
    *EVERYDAY_WALKS,
    Tour.in_mid_game,
    Tour.group,
    Tour.answering,
    Tour.matching,
    Tour.television,
    Tour.teaching,
    Tour.learning,
]
