"""A walk through the page in any language, which stops at each screen and dialog."""

import json
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Locator

from tests.browser.games import Json, Seat
from tests.browser.people import SHORT
from tests.browser.visitor import KEY, PICKABLE, Visitor

LOCALES = Path(__file__).parents[2] / "frontend/locales"
SMALL_PHONE = {"width": 320, "height": 553}
QUICK = {"speed": "instant", "readAloud": False}


def catalogue(language: str) -> Json:
    words: Json = json.loads((LOCALES / f"{language}.json").read_text(encoding="utf-8"))
    return words


class Tour:
    """Iterate over it for the name of each stop, while the visitor's page shows that stop."""

    def __init__(self, visitor: Visitor, words: Json) -> None:
        self.visitor, self.page, self.words = visitor, visitor.page, words

    def __iter__(self) -> Iterator[str]:
        yield from self.first_screen()
        yield from self.tables()
        yield from self.short_game()
        yield from self.other_ways()

    def first_screen(self) -> Iterator[str]:
        self.visitor.open()
        yield "first screen"
        self.visitor.open_setup()
        yield "choices"
        self.page.keyboard.press("Escape")
        yield from self.dialog("guide", self.button("guide.title"))
        yield from self.dialog("settings", self.button("settings.title"))
        self.button("friends.title").tap()
        self.page.wait_for_selector("#table-setup")
        yield "friends"
        self.button("friends.open").tap()
        self.page.wait_for_selector("#lobby .code")
        yield "waiting room"

    def tables(self) -> Iterator[str]:
        self.sit({"speed": "slow"}, variant="pond", opponents=["normal"] * 2)
        yield from self.hint("hint")
        self.page.locator("#seats [data-lit]").first.tap()
        self.page.wait_for_selector(".bubble + .bubble")
        yield "ask"
        self.sit(QUICK, variant="backstab", opponents=["normal"] * 3)
        yield from self.hint("backstab")
        yield from self.dialog("log", self.button("table.log"))

    def short_game(self) -> Iterator[str]:
        self.sit(QUICK, opponents=["easy"], rules={**SHORT, "rank_count": 6})
        self.visitor.play_to_end()
        self.page.wait_for_selector("#fair summary")
        yield "end"
        yield from self.dialog("review", self.button("review.open"))
        self.button("replay.title").tap()
        self.button("replay.next").tap()
        yield "replay"

    def other_ways(self) -> Iterator[str]:
        self.visitor.open().find("#my-games li").first.wait_for()
        yield "games waiting"
        yield from self.dialog("stats", self.button("progress.title"))
        self.button("deck.title").tap()
        self.page.wait_for_selector("#decks")
        yield "decks"
        self.visitor.open().find("#pictures").tap()
        self.page.wait_for_selector(PICKABLE)
        yield "picture game"

    def button(self, key: str) -> Locator:
        group, name = key.split(".")
        return self.visitor.button(self.words[group][name])

    def dialog(self, name: str, opener: Locator) -> Iterator[str]:
        opener.tap()
        self.page.wait_for_selector("dialog")
        if name == "review":
            self.page.locator("dialog summary").last.tap()
        yield name
        self.page.keyboard.press("Escape")

    def hint(self, name: str) -> Iterator[str]:
        self.visitor.has_move()
        self.button("action.hint").tap()
        self.page.wait_for_selector("#prompt.hinted")
        yield name

    def sit(self, settings: Json, **order: object) -> None:
        """Open a new game, at a point where the visitor is to ask."""
        seat = Seat.create(self.visitor.url, seed="tour", **order)
        seat.play_until(lambda game: game["legal"]["ask"])
        stored = self.visitor.stored()
        stored["settings"] |= settings
        stored["games"].append({"id": seat.id, "tokens": [seat.token]})
        self.page.evaluate("([key, text]) => localStorage[key] = text", [KEY, json.dumps(stored)])
        self.visitor.open(f"?game={seat.id}")
