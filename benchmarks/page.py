"""How much the page weighs, and how soon it can be played on a slow connection.

Run: python -m benchmarks.page, or with --files for the weight of each file and no timing.
"""

import gzip
import statistics
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.release import today_and_release
from gofish.page_files import as_sent
from tests.browser import chromium
from tests.browser.visitor import Visitor

FRONTEND = Path(__file__).parents[1] / "frontend"
BUDGET = 65_000
RUNS = 5
# Kilobits a second, and milliseconds added to each request.
CONNECTIONS = {"slow 4G": (1600, 150), "3G": (400, 400)}

# Taps Play the moment it shows, and notes when that was and when a card can first be picked.
STOPWATCH = """
  localStorage.gofish = JSON.stringify({settings: {speed: "instant"}});
  window.times = new Promise((done) => {
    let dealScreen;
    new MutationObserver(() => {
      if (!dealScreen && document.querySelector("#home:not([hidden])")) {
        dealScreen = performance.now();
        document.getElementById("play").click();
      }
      const art = document.getElementById("duck");
      if (art && document.querySelector("#hand [aria-disabled=false]")) {
        done([dealScreen, performance.now()]);
      }
    }).observe(document, {subtree: true, childList: true, attributes: true});
  });
"""


def every_file() -> list[Path]:
    return sorted(path for path in FRONTEND.rglob("*") if path.is_file())


def needed_to_play(browser: Browser, url: str) -> list[Path]:
    """What a browser loads from its first screen, through one tap on Play, to the game's result.

    The check of the deal and the clue score, which load once the result shows, are left out.
    """
    player, loaded = Visitor(browser, url), {"index.html", "icon.svg", "manifest.webmanifest"}
    player.page.route("**/fair-deal.js", lambda _: None)
    player.page.route("**/clues.js", lambda _: None)
    player.page.route("**/forms.css", lambda _: None)
    player.page.on("response", lambda answer: loaded.add(answer.url.removeprefix(f"{url}/")))
    player.open().button("Play").tap()
    player.move_and_wait()
    player.seat().play_until()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.page.wait_for_selector("#end")
    player.page.context.close()
    return sorted(FRONTEND / name for name in loaded if (FRONTEND / name).is_file())


def compressed(paths: Iterable[Path], read: Callable[[Path], bytes] = as_sent) -> int:
    return sum(len(gzip.compress(read(path))) for path in paths)


def in_largest_language(files: Iterable[Path]) -> list[Path]:
    largest = max(FRONTEND.glob("locales/*.json"), key=lambda path: compressed([path]))
    return [largest if path.parent == largest.parent else path for path in files]


def first_visit(browser: Browser, url: str, kilobits: int, latency: int) -> list[float]:
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        rate = kilobits * 1000 / 8
        speeds = {"downloadThroughput": rate, "uploadThroughput": rate}
        session.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": latency, **speeds}
        )
        page.goto(url)
        times: list[float] = page.evaluate("times")
        return times


def weigh(browser: Browser, url: str) -> None:
    files = needed_to_play(browser, url)
    if "--files" in sys.argv:
        for path in files:
            print(f"{compressed([path]):6} {path.relative_to(FRONTEND)}")
    print(f"a first game:     {compressed(files):,} bytes in {len(files)} files")
    print(f"largest language: {compressed(in_largest_language(files)):,} (budget {BUDGET:,})")
    print(f"from static host: {compressed(files, Path.read_bytes):,}, comments and all")
    print(f"whole folder:     {compressed(every_file()):,} bytes in {len(every_file())} files")


def main() -> None:
    with today_and_release("SQLite") as servers, chromium.launch() as browser:
        weigh(browser, servers[0].url)
        if "--files" in sys.argv:
            return
        for name, speed in CONNECTIONS.items():
            runs = [[first_visit(browser, one.url, *speed) for one in servers] for _ in range(RUNS)]
            for version, visits in zip(("today", "1.0"), zip(*runs, strict=True), strict=True):
                screen, hand = (statistics.median(ms) / 1000 for ms in zip(*visits, strict=True))
                print(f"{name}, {version}: first screen {screen:.2f} s, first hand {hand:.2f} s")


if __name__ == "__main__":
    main()
