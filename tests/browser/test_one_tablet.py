"""Pass and play: several people and one device."""

from playwright.sync_api import expect

from tests.browser.games import Seat
from tests.browser.people import OVERHEAR, SHORT, hide
from tests.browser.visitor import OVER, PICKABLE, VOICE
from tests.support.servers import wait_until

CURTAIN = "#curtain button"
# Plays to the end by clicks, which no guard against double taps slows, and notes what showed.
PLAY = """async () => {
  const seen = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const giveUp = performance.now() + 60000;
  let [pressed, dice] = [null, 1];
  while (!all("#end").length && performance.now() < giveUp) {
    const [curtain] = all("#curtain button");
    const hand = all("#hand .card").map((card) => card.dataset.card).sort();
    const taps = ["#water button:enabled", "#seats [data-lit]", "#hand [aria-disabled=false]"]
      .map((selector) => all(`#table:not([data-busy]) ${selector}`))
      .find((found) => found.length) ?? [];
    const next = curtain ?? taps[dice % taps.length];
    if (next && next !== pressed) {
      seen.push({
        curtain: curtain?.querySelector("b").textContent,
        drawn: Boolean(curtain?.dataset.drawn),
        log: all("#recent li").map((line) => line.textContent),
        prompt: all("#prompt")[0].textContent,
        hand,
      });
      next.click();
      pressed = curtain;
      if (!curtain) dice = (dice * 48271) % 2147483647;
    }
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  return seen;
}"""


def passed_round(visitor, server, settings=None, marks=None, tolerate=None, **order):
    """Dad and Mia at one device, and the seat of each."""
    dad = Seat.create(server.url, name="Dad", opponents=["human"], **order)
    seats = [dad, dad.invite(name="Mia")]
    game = {"id": dad.id, "tokens": [seat.token for seat in seats], "seats": [0, 1]}
    game |= marks or {}
    tablet = visitor(settings=settings, tolerate=tolerate)
    tablet.page.add_init_script(VOICE)
    tablet.open().page.evaluate(
        """(game) => localStorage["gofish.3"] =
          JSON.stringify({ ...JSON.parse(localStorage["gofish.3"]), games: [game] })""",
        game,
    )
    return tablet.open(f"?game={dad.id}"), seats


def test_a_family_sets_a_table_plays_it_to_the_end_and_is_remembered(visitor):
    tablet = visitor(settings={"answerMyself": True})
    tablet.open().button("Play with friends").tap()
    tablet.choose("On this device")
    tablet.choose("4")
    tablet.more_choices().page.get_by_role("combobox", name="Seat 2").select_option(
        "Computer · Easy"
    )
    names = ["Dad", "Mia", "Ben"]
    for field, name in zip(tablet.find("#seat-rows input").all(), names, strict=True):
        field.fill(name)
    tablet.find("#house summary").tap()
    tablet.page.get_by_label("A book is").select_option("A pair")
    tablet.page.get_by_label("Ranks").select_option("6")
    tablet.button("Open the table").tap()
    expect(tablet.find(CURTAIN)).to_contain_text("Pass to")

    seen = tablet.page.evaluate(PLAY)
    expect(tablet.find(OVER)).to_be_visible()
    assert any(step["hand"] for step in seen)
    assert not any("Watching" in step["prompt"] for step in seen)
    assert not any(step["hand"] for step in seen if step["curtain"])
    assert not [line for step in seen for line in step["log"] if "you" in line.lower()]

    game = tablet.seat().get()
    assert [player["name"] for player in game["players"] if player["kind"] == "human"] == names
    wins = [int(seat in game["winners"]) for seat in (0, 2, 3)]
    tablet.page.reload()
    expect(tablet.find("#family-score li")).to_have_text(
        [f"{name}{won}" for name, won in zip(names, wins, strict=True)]
    )
    assert not any("table" in result for result in tablet.stored()["results"])

    tablet.button("Play again").tap()
    expect(tablet.find(CURTAIN)).to_contain_text("Pass to")
    assert not any(player["away"] for player in tablet.seat().get()["players"])
    tablet.open().button("Play with friends").tap()
    expect(tablet.find("#seat-rows input").last).to_have_value("Ben")


def test_a_hand_shows_only_between_the_curtain_and_the_ask(visitor, server):
    tablet, seats = passed_round(visitor, server, {"readAloud": True}, seed="example")
    mia = seats[1].get()
    assert mia["turn"]["seat"] == 1
    tablet.page.add_init_script(OVERHEAR)
    tablet.find(CURTAIN).tap()
    expect(tablet.find("#hand .card")).to_have_count(len(mia["hand"]))
    tablet.page.reload()
    expect(tablet.find(CURTAIN)).to_contain_text("Mia")
    assert [game["hand"] for game in tablet.page.evaluate("answers") if game.get("hand")] == []

    tablet.find(CURTAIN).tap()
    expect(tablet.find("#hand .card")).to_have_count(len(mia["hand"]))
    hide(tablet)
    assert tablet.hand() == []
    hide(tablet, False)
    tablet.find(CURTAIN).tap()
    held = {card["rank"] for card in seats[0].get()["hand"]}
    miss = next(rank for rank in mia["legal"]["ask"]["ranks"] if rank not in held)
    tablet.find(f'#hand [data-rank="{miss}"]').tap()
    tablet.find("#seats [data-lit]").tap()

    expect(tablet.find(CURTAIN)).to_contain_text("may look")
    assert tablet.find("#hand .card, #curtain .card:not(.back)").count() == 0
    tablet.find(CURTAIN).tap()
    [drawn] = [event["card"] for event in seats[1].get()["events"] if event["type"] == "fish"]
    expect(tablet.find(f'[data-drawn] [href="#rank-{drawn["rank"]}"]')).to_be_attached()
    name = tablet.find("[data-drawn] b").inner_text().lower()
    # The second tap must not open the next player's hand.
    tablet.find(CURTAIN).dblclick()
    expect(tablet.find(CURTAIN)).to_contain_text("Dad")
    tablet.page.wait_for_function("() => voice.heard.includes('Pass to Dad')")
    assert tablet.hand() == []
    assert not [line for line in tablet.page.evaluate("voice.heard") if name in line.lower()]


def test_a_tap_that_is_answered_a_minute_later_shows_no_hand(visitor, server):
    tablet, _ = passed_round(visitor, server, seed="example")
    page, held = tablet.page, []
    page.route("**/games/*?after=*", lambda route: held.append(route), times=1)
    tablet.find(CURTAIN).tap()
    wait_until(lambda: page.evaluate("true") and held)
    page.evaluate("() => { const {now} = Date; Date.now = () => now() + 60e3 }")
    with page.expect_request_finished():
        held[0].continue_()
    page.wait_for_selector(f"{CURTAIN}:not([data-shielded])", timeout=5000)
    assert tablet.hand() == []
    tablet.find(CURTAIN).tap()
    expect(tablet.find("#hand .card").first).to_be_visible()


def test_the_pond_is_fished_in_the_open_and_the_catch_is_shown_alone(visitor, server):
    rules = SHORT | {"rank_count": 6}
    tablet, seats = passed_round(visitor, server, variant="pond", seed="pond", rules=rules)
    seen = tablet.page.evaluate(PLAY)
    expect(tablet.find(OVER)).to_be_visible()
    draws = [e for e in seats[0].get()["events"] if e["type"] == "fish" and not e["lucky"]]
    assert sum(step["drawn"] for step in seen) == len(draws) > 0


def test_a_draw_that_is_due_is_made_from_the_pile_with_no_hand_shown(visitor, server):
    tablet, seats = passed_round(visitor, server, seed="example", rules=SHORT | {"rank_count": 6})
    mover = seats[seats[0].get()["turn"]["seat"]]
    while not (legal := mover.get()["legal"])["fish"]:
        mover.post("ask", target=legal["ask"]["targets"][0], rank=legal["ask"]["ranks"][0])
    expect(tablet.find("#prompt")).to_have_text("Draw a card.")
    draw, catch, *_ = tablet.page.evaluate(PLAY)
    assert (draw["hand"], draw["curtain"], bool(catch["curtain"])) == ([], None, True)
    expect(tablet.find(OVER)).to_be_visible()


def test_say_it_first_holds_an_ask_through_an_answer_with_no_news(visitor, server):
    settings = {"answerMyself": True, "sayFirst": True}
    tablet, seats = passed_round(visitor, server, settings, seed="example")
    tablet.find(CURTAIN).tap()
    tablet.pick().tap()
    expect(tablet.find("#say-first")).to_be_visible()
    with tablet.page.expect_request("**/stream?*"):
        tablet.page.evaluate("dispatchEvent(new Event('online'))")
    tablet.find("#say-first .primary").tap()
    expect(tablet.find("#recent")).to_contain_text("asked")
    assert [event["seat"] for event in seats[0].get()["events"] if event["type"] == "ask"] == [1]


def test_a_move_that_a_computer_made_first_is_called_late(visitor, server):
    tablet, seats = passed_round(visitor, server, tolerate="409", seed="example")

    def too_late(route):
        seats[1].post("leave")
        route.continue_()

    tablet.page.route("**/ask", too_late)
    tablet.find(CURTAIN).tap()
    tablet.pick().tap()
    expect(tablet.find("#notice")).to_contain_text("too late")


def test_n_asks_first_and_deals_to_the_same_people(visitor, server):
    tablet, seats = passed_round(visitor, server, seed="example")
    expect(tablet.find(CURTAIN)).to_be_visible()
    tablet.page.keyboard.press("n")
    tablet.find("dialog .primary").tap()
    expect(tablet.find(f'#table:not([data-game="{seats[0].id}"]) {CURTAIN}')).to_be_visible()
    assert [player["name"] for player in tablet.seat().get()["players"]] == ["Dad", "Mia"]


def test_in_a_picture_game_the_hand_points_at_the_curtain(visitor, server):
    tablet, _ = passed_round(visitor, server, marks={"pictures": True}, seed="example")
    expect(tablet.find("#pointer svg")).to_be_visible()
    tablet.find(CURTAIN).tap()
    expect(tablet.find(PICKABLE).first).to_be_visible()
    expect(tablet.find("#pointer")).to_have_count(0)
