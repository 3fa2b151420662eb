"""Play in each language on a small phone, and save a sheet of its screens for a reader to check.

Run: python -m scripts.languages FOLDER [LANGUAGE ...]
"""

import argparse
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser

from tests.browser import chromium
from tests.browser.tour import LOCALES, SMALL_PHONE, Tour, catalogue
from tests.browser.visitor import Visitor
from tests.support.servers import Server


def save_sheet(browser: Browser, url: str, language: str, path: Path) -> None:
    visitor = Visitor(browser, url, locale=language, viewport=SMALL_PHONE)
    figures = []
    for stop in Tour(visitor, catalogue(language)):
        picture = b64encode(visitor.page.screenshot()).decode()
        figures.append(f'<div>{stop}<br><img src="data:image/png;base64,{picture}"></div>')
    visitor.page.context.close()
    sheet = browser.new_page(viewport={"width": 1980, "height": 600})
    sheet.set_content(f'<body style="display: flex; flex-wrap: wrap; gap: 8px">{"".join(figures)}')
    sheet.screenshot(path=path, full_page=True)
    sheet.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("languages", nargs="*", help="all of them, if none is named")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/games.db") as server,
        chromium.launch() as browser,
    ):
        for language in options.languages or sorted(one.stem for one in LOCALES.glob("*.json")):
            save_sheet(browser, server.url, language, options.folder / f"{language}.png")


if __name__ == "__main__":
    main()
