"""How much the page weighs, and how soon it can be played on a slow connection.

Run: python -m benchmarks.page
"""

import gzip
import statistics
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import Browser

from tests.browser import chromium
from tests.support.servers import Server

FRONTEND = Path(__file__).parents[1] / "frontend"
BUDGET = 60_000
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


def needed_to_play() -> list[Path]:
    """All but extras/, which loads on demand."""
    return [path for path in every_file() if FRONTEND / "extras" not in path.parents]


def compressed(paths: Iterable[Path]) -> int:
    return sum(len(gzip.compress(path.read_bytes())) for path in paths)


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


def main() -> None:
    needed = compressed(needed_to_play())
    print(f"needed to play: {needed:,} bytes in {len(needed_to_play())} files (budget {BUDGET:,})")
    print(f"whole folder:   {compressed(every_file()):,} bytes in {len(every_file())} files")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/games.db") as server,
        chromium.launch() as browser,
    ):
        for name, (kilobits, latency) in CONNECTIONS.items():
            runs = [first_visit(browser, server.url, kilobits, latency) for _ in range(RUNS)]
            screen, hand = (statistics.median(times) / 1000 for times in zip(*runs, strict=True))
            print(
                f"{name} ({kilobits} kbit/s, {latency} ms), empty cache, median of {RUNS}: "
                f"deal screen {screen:.2f} s, first hand {hand:.2f} s"
            )
    if needed > BUDGET:
        sys.exit("The page is over its budget.")


if __name__ == "__main__":
    main()
