"""One person at one browser, who finds things by what the page shows."""

import json
import random
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, FloatRect, Locator, expect

from tests.browser.games import Json, Seat
from tests.support.servers import wait_until

SIZES = [(320, 553), (553, 320), (390, 844), (844, 390), (820, 1180), (1440, 900)]
PICKABLE = "#hand [aria-disabled=false]"
ASKABLE = "#seats [data-lit]"
NEXT_TAP = Path(__file__).with_name("next-tap.js").read_text()
VOICE = Path(__file__).with_name("voice.js").read_text()
OVER = "#end"
KEY = "gofish.3"


class Visitor:
    def __init__(
        self,
        browser: Browser,
        url: str,
        seat: Seat | None = None,
        *,
        stored: str | None = None,
        earlier: tuple[str, str] | None = None,
        settings: Json | None = None,
        **options: Any,
    ) -> None:
        """Storage starts as `stored`, or an `earlier` key and text, or holds seat and settings."""
        self.url = url
        self.errors: list[str] = []
        self._dice = random.Random(0)
        data = {
            "format": 3,
            "settings": {"speed": "instant", **(settings or {})},
            "games": [{"id": seat.id, "tokens": [seat.token]}] if seat else [],
        }
        usual: Json = {
            "viewport": {"width": 390, "height": 844},
            "has_touch": True,
            "reduced_motion": "reduce",
        }
        self.page = browser.new_context(**{**usual, **options}).new_page()
        key, text = earlier or (KEY, json.dumps(data) if stored is None else stored)
        self.page.add_init_script(
            f"if (origin !== 'null') localStorage[{json.dumps(key)}] ??= {json.dumps(text)}"
        )
        self.page.on("pageerror", lambda error: self.errors.append(f"{error.stack}"))
        self.page.on("console", lambda line: self._note(line.type, line.text))

    def _note(self, kind: str, text: str) -> None:
        if kind == "error":
            self.errors.append(text)

    def open(self, query: str = "") -> "Visitor":
        self.page.goto(f"{self.url}/{query}")
        self.page.wait_for_selector("main > section")
        return self

    def find(self, selector: str, has_text: str | None = None) -> Locator:
        return self.page.locator(selector, has_text=has_text)

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def box(self, selector: str) -> FloatRect:
        """Where the first such element is, once it shows. Playwright's own call does not wait."""
        box: FloatRect = wait_until(self.find(selector).first.bounding_box)
        return box

    def choose(self, name: str) -> None:
        self.page.get_by_role("radio", name=name).tap()

    def pace(self, rate: float = 30) -> "Visitor":
        """Run this page's animations, and so its pauses, at this many times their speed."""
        session = self.page.context.new_cdp_session(self.page)
        session.send("Animation.setPlaybackRate", {"playbackRate": rate})
        return self

    def resize(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def stored(self) -> Json:
        entries = self.page.evaluate("({ ...localStorage })")
        data: Json = json.loads(entries[KEY])
        if results := entries.get(f"{KEY}.results"):
            data.setdefault("results", json.loads(results))
        return data

    def seat(self, api: str | None = None) -> Seat:
        """This visitor's latest seat, to look at through the API."""
        game = self.stored()["games"][-1]
        return Seat(api or self.url, game["id"], game["tokens"][0])

    def open_setup(self) -> "Visitor":
        """Open the choices behind Play, with the house rules unfolded."""
        self.find("#setup").tap()
        self.find("#house summary").tap()
        return self

    def more_choices(self) -> "Visitor":
        """Unfold the rest of a table that is being set."""
        self.find("#more-choices > summary").tap()
        return self

    def close_dialog(self) -> None:
        """Escape hides the top one at once, but it leaves the page only a frame later."""
        others = self.find("dialog[open]").count() - 1
        self.page.keyboard.press("Escape")
        expect(self.find("dialog")).to_have_count(others)

    def look_back(self, fold: str | None = None) -> "Visitor":
        """Open Look back from the end screen, and in it the fold with this id."""
        self.find("#look-back").tap()
        if fold:
            self.find(f"#{fold} > summary").tap()
        return self

    def hand(self) -> list[str]:
        script = "(cards) => cards.map((card) => card.dataset.card).sort()"
        cards: list[str] = self.find("#hand .card:not(.incoming)").evaluate_all(script)
        return cards

    def has_move(self) -> bool:
        """Wait until it is this visitor's move, or the game is over."""
        return self._next_tap() is not None

    def pick(self) -> Locator:
        """Tap a rank, and return an opponent who can be asked for it."""
        self.find(PICKABLE).first.tap()
        return self.find(ASKABLE).first

    def move(self, when: str = "") -> str | None:
        """Make some legal move by touch, once the table matches the selector `when`.

        Returns a selector for the table after that move, or None if the game is over.
        """
        while tap := self._next_tap(when):
            # Two quick taps on an action would be one double tap, which two clicks are not.
            press = self.page.mouse.click if tap["isAction"] else self.page.touchscreen.tap
            press(tap["x"], tap["y"])
            if not tap["picks"]:
                return f':not([data-version="{tap["version"]}"])'
            when = ":has([aria-pressed=true].group)"
        return None

    def move_and_wait(self) -> None:
        self.page.wait_for_selector(f"#table{self.move()}, {OVER}", state="attached")

    def play_to_end(self) -> None:
        when = self.move()
        while when:
            when = self.move(when)

    def shows(self, game: Json) -> None:
        """Assert that the table comes to show this game, as its viewer sees it."""
        expect(self.find("#table:not([data-busy])")).to_have_attribute(
            "data-version", str(game["version"])
        )
        held = sorted(f"{card['rank']} {card['suit'] or 'null'}" for card in game["hand"] or [])
        assert self.hand() == held

    def _next_tap(self, when: str = "") -> Json | None:
        tap: Json | None = self.page.evaluate(NEXT_TAP, {"when": when, "luck": self._dice.random()})
        return tap
