"""Make the README's picture, the link preview's, and the home-screen icon that iOS needs as a PNG.

Run: python -m scripts.screenshot
"""

import tempfile
from pathlib import Path

from playwright.sync_api import Browser

from tests.browser import chromium
from tests.browser.games import Json, Seat
from tests.browser.visitor import Visitor
from tests.support.servers import Server

ROOT = Path(__file__).parents[1]


def is_lively(game: Json) -> bool:
    ranks = {card["rank"] for card in game["hand"]}
    with_books = sum(bool(player["books"]) for player in game["players"])
    return bool(
        game["legal"]["ask"] and game["pool_count"] > 14 and len(ranks) > 4 and with_books > 1
    )


def table(browser: Browser, url: str) -> None:
    # No seed, or the table would say that its deal was chosen.
    while True:
        seat = Seat.create(url, variant="pond", opponents=["easy", "normal", "expert"])
        if is_lively(seat.play_until(is_lively)):
            break
    size = {"width": 1280, "height": 800}
    player = Visitor(browser, url, seat, settings={"speed": "slow"}, viewport=size)
    player.open(f"?game={seat.id}").pick().tap()
    player.page.wait_for_selector(".bubble + .bubble")
    # As a PNG the water's soft light takes six times the bytes.
    player.page.screenshot(path=ROOT / "docs/table.jpg", quality=88)


def preview(browser: Browser, url: str) -> None:
    """The first screen's cards and logo, at the size that messengers ask for."""
    page = Visitor(browser, url, viewport={"width": 1200, "height": 630}).open().page
    page.wait_for_selector("#scenery .pad")
    page.evaluate("""() => {
      for (const node of document.querySelectorAll("#home > .paper, #home button")) node.remove();
      document.querySelector("#home").style.gridTemplate = "1fr / 1fr";
      document.querySelector("#home header").style.setProperty("--art", "172px");
    }""")
    page.screenshot(path=ROOT / "frontend/preview.jpg", quality=85)


def icon(browser: Browser) -> None:
    page = browser.new_page(viewport={"width": 192, "height": 192})
    # Square, since each system rounds the corners its own way.
    drawing = (ROOT / "frontend/icon.svg").read_text().replace('rx="18"', "")
    page.set_content(f'<body style="margin: 0">{drawing}')
    page.screenshot(path=ROOT / "frontend/icon-192.png")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/games.db") as server,
        chromium.launch() as browser,
    ):
        table(browser, server.url)
        preview(browser, server.url)
        icon(browser)


if __name__ == "__main__":
    main()
