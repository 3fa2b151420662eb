"""Making, by touch, the move or the right try that a seat's view of the game calls for."""

from playwright.sync_api import expect

from tests.browser.visitor import ASKABLE, OVER
from tests.support.client import awaited, some_move
from tests.support.pupils import right_option
from tests.support.servers import wait_until

READY = "#table:not([data-busy], [data-shielded])"
OPTION = "dialog:not([data-shielded]) .option"


def in_hand(someone, card):
    return someone.find(f'#hand .group:has([data-card="{card["rank"]} {card["suit"]}"])')


def pair_in(game):
    ranks = [card["rank"] for card in game["hand"]]
    rank = max(ranks, key=ranks.count)
    return [card for card in game["hand"] if card["rank"] == rank][: game["rules"]["book_size"]]


def draw_until(someone, selector):
    """The page holds a card that the server has already drawn until its player taps the water."""
    pile = someone.find("#table[data-busy]", "Tap the water.").locator(".pile")

    def has_come():
        pile.evaluate_all("(all) => all[0]?.click()")
        return someone.find(selector).count()

    wait_until(has_come)


def tap_move(someone, game):
    draw_until(someone, f'{READY}[data-version="{game["version"]}"]')
    if game["finding"]:
        for card in pair_in(game):
            in_hand(someone, card).tap()
    elif game["practice"] and (choices := game["practice"]["choices"]):
        choice = choices[game["version"] % len(choices)]
        in_hand(someone, choice["card"]).tap()
        someone.find(OPTION).nth(right_option(game, choice)).tap()
        if len(game["legal"]["ask"]["targets"]) > 1:
            expect(someone.find(f"{READY} [aria-pressed=true].group")).to_be_visible()
            someone.find(ASKABLE).first.tap()
    else:
        _tap_plain_move(someone, game)


def _tap_plain_move(someone, game):
    action, move = some_move(game)
    if action == "fish":
        someone.find(".pile").tap()
    elif "go_fish" in move:
        someone.find(".refuse").click()  # two quick taps would be one double tap
    elif "suit" in move:
        in_hand(someone, move).tap()
    else:
        someone.find(f'#hand .group:has([data-card^="{move["rank"]} "])').first.tap()
    if action == "ask" and not game["pictures"]:  # where a lone opponent needs no tap
        someone.find(ASKABLE).first.tap()


def play_by_touch(people, seats, until=lambda game: False):
    """Both are by seat. Whoever is not among them plays by themselves."""
    anyone = next(iter(seats.values()))
    while (game := anyone.get("?after=100000"))["status"] == "playing" and not until(game):
        if (number := awaited(game)) in people:
            tap_move(people[number], seats[number].get("?after=100000"))
        assert anyone.get(f"?after={game['version']}&wait=20")["events"]
    if game["status"] == "finished":
        for person in people.values():
            draw_until(person, OVER)
    return game


def play_out(seats):
    """Through the API, which is quicker than tapping."""
    while (number := awaited(seats[0].get("?after=100000"))) is not None:
        seat = seats[number]
        game = seat.get("?after=100000")
        if game["finding"]:
            seat.post("pair", cards=pair_in(game))
        elif game["practice"] and (choices := game["practice"]["choices"]):
            choice, targets = (
                choices[game["version"] % len(choices)],
                game["legal"]["ask"]["targets"],
            )
            seat.post("pick", **choice["card"], option=right_option(game, choice))
            seat.post("ask", **choice["card"], target=targets[game["version"] % len(targets)])
        else:
            action, body = some_move(game)
            seat.post(action, **body)
