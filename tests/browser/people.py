"""What the tests of tables with several people share."""

from playwright.sync_api import expect

from tests.browser.games import Seat
from tests.browser.visitor import OVER

# Pairs from sixteen cards: a whole game in a handful of asks.
SHORT = {"book_size": 2, "rank_count": 4, "hand_size": 3}

# Keeps every answer that the page is given, before the page sees it.
OVERHEAR = """
  window.answers = [];
  const { parse } = JSON;
  JSON.parse = (text) => {
    const answer = parse(text);
    if ((answer?.game ?? answer)?.players) answers.push(structuredClone(answer.game ?? answer));
    return answer;
  };
"""


def sit_down(guest, name):
    guest.page.get_by_label("Your name").fill(name)
    guest.button("Sit down").tap()


def start(host, how="Let computers sit in"):
    host.button("Start").tap()
    host.find("dialog").get_by_role("button", name=how, exact=True).tap()


def leave(someone):
    someone.button("Leave").tap()
    someone.find("dialog").last.get_by_role("button", name="Leave").tap()


def hide(someone, hidden=True):
    """A headless browser never hides a tab, so the page is only told that it has."""
    someone.page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def play_together(people, seat):
    while (game := seat.get("?after=100000"))["status"] == "playing":
        mover = people[game["turn"]["seat"]]
        mover.move(f'[data-version="{game["version"]}"]')
        seat.get(f"?after={game['version']}&wait=20")
    for person in people:
        expect(person.find(OVER)).to_be_visible()


def two_people(server, **order):
    """The seat whose turn it is, and the other."""
    host = Seat.create(server.url, opponents=["human"], seed="two", **order)
    seats = [host, host.invite()]
    turn = host.get()["turn"]["seat"]
    return seats[turn], seats[1 - turn]
