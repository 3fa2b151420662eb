"""How long an ask takes on the page, at the default speed, for a player who never hesitates.

Run: python -m benchmarks.pace [classic] [pond]. Each game is played on today's page and on the last
release's at the same time, with the same deal and the same choices. It takes about five minutes.
"""

import sys
import tempfile

from playwright.sync_api import Browser, ConsoleMessage

from tests.browser import chromium
from tests.browser.games import Seat
from tests.browser.visitor import Visitor
from tests.support.releases import RELEASES, Checkout
from tests.support.servers import Server

SEED = "pace"

# Whenever a choice is due, puts the focus on a seeded one and calls for Enter.
PLAYER = """
  const choices = [
    "#water .afloat:enabled",
    "#seats [data-lit]",
    "#hand [aria-disabled=false]",
  ];
  let dice = 1;
  let began;
  let answered;
  window.milliseconds = new Promise((done) => {
    new MutationObserver(() => {
      if (document.getElementById("end")) return done(performance.now() - began);
      const table = document.getElementById("table");
      if (table) began ??= performance.now();
      if (!table || table.hasAttribute("data-busy")) return;
      const due = choices.find((selector) => table.querySelector(selector));
      const step = `${table.dataset.version} ${due}`;
      if (!due || step === answered) return;
      answered = step;
      dice = (dice * 48271) % 2147483647;
      const nodes = table.querySelectorAll(due);
      nodes[dice % nodes.length].focus();
      console.debug("Enter");
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
"""


def begin(browser: Browser, server: Server, variant: str) -> Visitor:
    player = Visitor(
        browser, server.url, settings={"speed": "normal"}, reduced_motion="no-preference"
    )

    def press(line: ConsoleMessage) -> None:
        if line.text == "Enter":
            player.page.keyboard.press("Enter")

    player.page.add_init_script(PLAYER)
    player.page.on("console", press)
    return player.open(f"?seed={SEED}&variant={variant}")


def asks_in(seat: Seat) -> int:
    return sum(event["type"] == "ask" for event in seat.get()["events"])


def main() -> None:
    release = RELEASES[-1]
    with (
        tempfile.TemporaryDirectory(prefix="gofish-pace-") as folder,
        tempfile.TemporaryDirectory(prefix="gofish-release-") as checkout,
        Server(f"sqlite:///{folder}/today.db") as today,
        Server(f"sqlite:///{folder}/old.db", command=Checkout(release, checkout).gofish) as old,
        chromium.launch() as browser,
    ):
        for variant in sys.argv[1:] or ["classic", "pond"]:
            players = [begin(browser, server, variant) for server in (today, old)]
            for name, player in zip(("today", release.version), players, strict=True):
                seconds = player.page.evaluate("milliseconds") / 1000
                asks = asks_in(player.seat())
                print(
                    f"{variant}, {name}: {seconds / asks:.2f} s an ask ({asks} in {seconds:.0f} s)",
                    flush=True,
                )
                player.page.context.close()


if __name__ == "__main__":
    main()
