"""The picture game, Read aloud and Answer for myself."""

import re

from playwright.sync_api import expect

from tests.browser.games import Seat
from tests.browser.people import SHORT, hide, two_people
from tests.browser.visitor import OVER, PICKABLE, VOICE

ANIMALS = dict(
    zip(
        ["2", "3", "4", "5", "6", "7", "8", "9", "10"],
        [
            "ducks",
            "frogs",
            "turtles",
            "starfish",
            "crabs",
            "fish",
            "octopuses",
            "pufferfish",
            "penguins",
        ],
        strict=True,
    )
)
TAP_AT_RANDOM = """async () => {
  let dice = 1;
  const roll = () => (dice = (dice * 48271) % 2147483647) / 2147483647;
  const giveUp = performance.now() + 150000;
  while (document.getElementById("table") && performance.now() < giveUp) {
    for (let taps = 0; taps < 4 && document.getElementById("table"); taps++) {
      const under = document.elementFromPoint(roll() * innerWidth, roll() * innerHeight);
      under?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    await new Promise(requestAnimationFrame);
  }
}"""
# Taps only what is right, and only once the prompt for it has been said.
PLAY_WELL = """async (until) => {
  const find = (selector) => document.querySelector(selector);
  const giveUp = performance.now() + 150000;
  while (performance.now() < giveUp) {
    await new Promise(requestAnimationFrame);
    if (find(until)) return;
    const wanted = find(".bubble.question .card")?.innerHTML;
    const held = [...document.querySelectorAll("#hand .card")];
    const match = held.find((card) => card.innerHTML === wanted);
    const answer = find(".refuse") && (match ?? find(".refuse"));
    (answer || find(".pile") || find("#hand [aria-disabled=false]"))?.click();
  }
}"""
# Presses N and Back as soon as the game is over, and returns once Back has been undone or obeyed.
INTERRUPT = f"""async () => {{
  await ({PLAY_WELL})("{OVER}");
  const [address, end] = [location.href, document.querySelector("{OVER}")];
  dispatchEvent(new KeyboardEvent("keydown", {{ key: "n", code: "KeyN" }}));
  history.back();
  await new Promise((done) => addEventListener("popstate", done, {{ once: true }}));
  while (location.href !== address && end.isConnected) await new Promise(requestAnimationFrame);
}}"""


def listening(visitor, **options):
    someone = visitor(**options)
    someone.page.add_init_script(VOICE)
    return someone


def seated(visitor, seat, **settings):
    someone = visitor(seat, settings=settings)
    someone.page.add_init_script(VOICE)
    someone.page.reload()
    return someone.pace(200)


def start_pictures(child, seed="pictures"):
    def choose_deal(route):
        route.continue_(post_data=route.request.post_data_json | {"seed": seed})

    child.page.route("**/games", choose_deal, times=1)
    child.open().pace(200)
    child.button("Play with pictures").tap()
    expect(child.find("#table[data-wordless]")).to_be_visible()
    return child


def heard(someone):
    return someone.page.evaluate("voice.heard")


def test_taps_at_random_places_finish_a_picture_game(visitor):
    child = start_pictures(visitor(viewport={"width": 320, "height": 553}))
    first = child.seat()
    child.page.evaluate(TAP_AT_RANDOM)
    expect(child.find("#end[data-pictures]")).to_be_visible()
    game = first.get()
    assert game["status"] == "finished"
    expect(child.find("#catch .book")).to_have_count(18)

    # The next game is in pictures too, and stays so through a reload.
    child.button("Play again").tap()
    expect(child.find("#table[data-wordless]")).not_to_have_attribute("data-game", first.id)
    child.page.reload()
    second = child.seat()
    expect(child.find("#table[data-wordless]")).to_have_attribute("data-game", second.id)
    assert child.seat().get()["rules"] == game["rules"]


def script_of(game):
    """Every line of a picture game, as patterns, from its events."""
    pool = 36
    for event in game["events"]:
        kind, mine = event["type"], event.get("seat") == 0
        if kind == "ask":
            animals = ANIMALS[event["rank"]]
            if mine:
                yield from ("Your turn! Tap a card.", rf"Otto, any {animals}\?")
            else:
                yield from (rf"Any {animals}\?", r"Got any\? .*")
            yield "Yes, here you go!" if event["given"] else "Go fish!" if pool else "No, sorry!"
        if kind in ("fish", "refill") and mine:
            yield "Tap the water."
        if kind == "fish" and event["lucky"]:
            yield "Just what I asked for!"
        elif kind == "fish" and mine:
            yield f"You drew an? {ANIMALS[event['card']['rank']][:4]}.*"
        if kind == "book":
            yield f"Two {ANIMALS[event['rank']]}!"
        if kind in ("deal", "fish", "refill"):
            pool -= event.get("count", 1)
    yield from ("You win!|Otto wins!|You tie with Otto!", "Well played! .*")


def test_every_line_of_a_picture_game_is_heard_once(visitor):
    child = start_pictures(listening(visitor))
    child.page.evaluate(PLAY_WELL, OVER)
    child.page.wait_for_function("() => voice.heard.at(-1).startsWith('Well played')")
    for line, pattern in zip(heard(child), script_of(child.seat().get()), strict=True):
        assert re.fullmatch(pattern, line), (line, pattern)
    assert child.page.evaluate("voice.wokeInTap")


def test_neither_back_nor_a_key_cuts_the_praise_short(visitor):
    child = start_pictures(listening(visitor))
    game = child.seat()
    child.page.evaluate(INTERRUPT)
    expect(child.button("Play again")).to_be_visible()
    assert child.seat() == game
    child.page.go_back()
    expect(child.button("Play with pictures")).to_be_visible()


def test_play_waits_for_the_voice_and_for_the_right_answer(visitor):
    child = start_pictures(listening(visitor))
    child.page.evaluate(PLAY_WELL, PICKABLE + ":not(#table[data-busy] *)")
    expect(child.find("#table .card :is(.rank, .suit)")).to_have_count(0)
    expect(child.find("#pointer svg")).to_be_visible()

    # At this speed the reply would long since have come.
    waited = child.page.evaluate("""async () => {
      voice.held = true;
      document.querySelector("#hand .group").click();
      while (!voice.line?.text.startsWith("Otto")) await new Promise(requestAnimationFrame);
      await document.body.animate(null, 20000).finished;
      const bubbles = document.querySelectorAll(".bubble").length;
      voice.held = false;
      voice.finish();
      return bubbles;
    }""")
    assert waited == 1

    child.page.evaluate(PLAY_WELL, ".refuse")
    seen = child.stored()["games"][-1]["seen"]
    ask = next(event for event in child.seat().get()["events"] if event["seq"] == seen + 1)
    card, go_fish = child.find(f'#hand [data-rank="{ask["rank"]}"]'), child.find(".refuse")
    others = child.find(f'#hand .group:not([data-rank="{ask["rank"]}"])')
    hand = child.hand()
    (go_fish if ask["given"] else others.first).tap()
    child.find("#water").tap()
    assert re.match("Look again|No .* here", heard(child)[-1])
    assert child.hand() == hand
    (card if ask["given"] else go_fish).tap()
    child.page.wait_for_function(
        "(seen) => JSON.parse(localStorage['gofish.3']).games.at(-1).seen > seen", arg=seen
    )


def touch(someone, kind, *points):
    """Put these fingers down, move them or lift them. Each is its number and its place."""
    fingers = [{"id": finger, "x": x, "y": y} for finger, x, y in points]
    someone.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def middle(someone, selector):
    box = someone.box(selector)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_small_childs_taps_are_understood(visitor):
    child = start_pictures(visitor())
    child.devtools = child.page.context.new_cdp_session(child.page)

    def ask_to_answer(given):
        """Play on until she is asked for something that she has, or has not."""
        while True:
            child.page.evaluate(PLAY_WELL, ".refuse")
            seen = child.stored()["games"][-1]["seen"]
            ask = child.seat().get()["events"][seen]
            if bool(ask["given"]) == given:
                child.page.wait_for_selector("#table:not([data-shielded])")
                return ask
            child.find(f'#hand [data-rank="{ask["rank"]}"]' if ask["given"] else ".refuse").click()
            is_answered(ask)

    def is_answered(ask):
        shown = "(seq) => JSON.parse(localStorage['gofish.3']).games.at(-1).seen >= seq"
        child.page.wait_for_function(shown, arg=ask["seq"])

    # Looking away for a moment skips nothing, and a tap that slides is a tap.
    ask = ask_to_answer(given=False)
    hide(child)
    hide(child, False)
    x, y = middle(child, ".refuse")
    touch(child, "touchStart", (0, x, y))
    touch(child, "touchMove", (0, x + 25, y))
    touch(child, "touchEnd")
    is_answered(ask)

    # A thumb rests on the edge.
    ask, thumb = ask_to_answer(given=False), (0, 3, 400)
    finger = (1, *middle(child, ".refuse"))
    touch(child, "touchStart", thumb)
    touch(child, "touchStart", thumb, finger)
    touch(child, "touchEnd", finger)
    is_answered(ask)
    touch(child, "touchEnd")

    # The wanted card is dragged to whoever asked.
    ask = ask_to_answer(given=True)
    touch(child, "touchStart", (0, *middle(child, f'#hand [data-rank="{ask["rank"]}"]')))
    touch(child, "touchMove", (0, *middle(child, "#seats .avatar")))
    touch(child, "touchEnd")
    is_answered(ask)


def test_a_question_that_waits_is_said_again_after_a_reload(visitor, server):
    asker, target = two_people(server, pictures=True, answers=True, rules=SHORT)
    child = seated(visitor, target)
    game = asker.get()
    rank = game["legal"]["ask"]["ranks"][0]
    asker.post("ask", target=1 - game["you"], rank=rank)
    expect(child.find(".refuse")).to_be_visible()
    child.page.reload()
    child.page.wait_for_function("() => voice.heard.join().includes('Got any?')")
    assert " ".join(heard(child)).count(f"Any {ANIMALS[rank]}?") == 1


def test_muting_takes_two_taps_and_the_way_back_one(visitor):
    child = start_pictures(visitor())
    expect(child.find("#mute")).to_be_hidden()
    child.button("Home").tap()
    child.button("Turn the sound off").tap()
    child.find("#mute").tap()
    assert child.stored()["settings"]["sound"]


def test_keys_and_back_are_guarded_also_for_a_guest(visitor, server):
    seat = Seat.create(server.url, pictures=True, rules=SHORT, seed="pictures")
    seat.play_until(lambda game: game["legal"]["ask"])
    child = visitor(seat)
    child.find("#water").tap()
    for key in "mn":
        child.page.keyboard.press(key)
    for _ in range(3):
        child.page.evaluate("history.back()")
        child.page.wait_for_function("() => location.search && document.querySelector('dialog')")
        expect(child.find("dialog .stay-or-go")).to_be_visible()
    expect(child.find("dialog")).to_have_count(1)
    expect(child.find("#mute")).to_be_hidden()
    child.button("Leave").tap()
    expect(child.find("#home")).to_be_visible()


def test_only_a_voice_overrules_an_iphones_silent_switch_and_pauses_its_music(visitor):
    ada = visitor()
    ada.page.add_init_script(f"navigator.audioSession = {{type: 'auto'}}; {VOICE}")
    ada.open().find("#play").tap()
    ada.pick()
    assert ada.page.evaluate("navigator.audioSession.type") == "auto"
    start_pictures(ada).page.wait_for_function("() => navigator.audioSession.type === 'playback'")
    ada.button("Home").tap()
    ada.button("Leave").tap()
    expect(ada.find("#home")).to_be_visible()
    assert ada.page.evaluate("navigator.audioSession.type") == "auto"


def test_play_again_comes_only_after_the_praise(visitor, server):
    seat = Seat.create(server.url, pictures=True, rules=SHORT)
    seat.play_until()
    child = visitor(seat)
    child.page.add_init_script(f"{VOICE} voice.held = true")
    child.page.reload()
    expect(child.find("#catch")).to_be_visible()
    expect(child.find("#end .primary")).to_be_hidden()
    child.page.evaluate("voice.held = false; voice.finish()")
    expect(child.button("Play again")).to_be_visible()
    assert heard(child)[-1].startswith("Well played")


# Asks or draws if that is due, and says whether this screen must answer or waits for an answer.
NEXT_STEP = """() => {
  const find = (selector) => document.querySelector(selector);
  if (find("#end")) return "over";
  if (find(".refuse")) return "answer";
  const due = find("#table:not([data-busy]) #hand [aria-disabled=false]") ?? find(".pile");
  due?.click();
  return find(".thinking") ? "waiting" : "";
}"""


def test_two_devices_ask_and_answer_and_neither_runs_ahead(visitor, server):
    order = {"pictures": True, "answers": True, "group": True, "rules": SHORT | {"rank_count": 5}}
    seat = Seat.create(server.url, opponents=["human"], seed="call", **order)
    host = seated(visitor, seat)
    guest = listening(visitor).open(f"?game={seat.id}").pace(200)
    expect(guest.find("#lobby input:not([type=radio])")).to_have_count(0)
    guest.choose("Whale")
    guest.button("Sit down").tap()
    people, questions = [host, guest], 0
    while (steps := [one.page.evaluate(NEXT_STEP) for one in people]) != ["over", "over"]:
        if sorted(steps) != ["answer", "waiting"]:
            continue
        asked, asker = people[steps.index("answer")], people[steps.index("waiting")]
        question, questions = seat.get()["question"], questions + 1
        expect(asker.find("#prompt")).to_contain_text("is thinking")
        assert asker.find(".bubble").count() == 1
        assert heard(asker)[-1].endswith(f"any {ANIMALS[question['rank']]}?")
        card = asked.find(f'#hand [data-rank="{question["rank"]}"]')
        with asked.page.expect_response("**/answer"):
            (card if card.count() else asked.find(".refuse")).dispatch_event("click")
        asker.page.wait_for_selector(f"#table[data-version='{seat.get()['version']}'], #end")
    assert questions == sum(event["type"] == "ask" for event in seat.get()["events"]) > 1
    for one in people:
        expect(one.find("#end[data-pictures]")).to_be_visible()
    expect(guest.find("#family-score")).not_to_contain_text("Player")
    # The host may be the child, so her wait for the next game has no button to tap by mistake.
    host.button("Play again").tap()
    expect(host.find("#lobby[data-role=host]")).to_contain_text("For grown-ups")
    expect(host.page.get_by_role("button")).to_have_count(0)


def test_a_shared_device_is_passed_to_whoever_must_answer(visitor, server):
    host = Seat.create(server.url, opponents=["human"] * 2, seed="example", answers=True)
    seats = [host, host.invite(name="Ben"), host.invite(name="Cy")]
    turn = host.get()["turn"]["seat"]
    asker, here = seats[turn], [seat for seat in seats if seat is not seats[turn]]
    tablet = visitor(tolerate="409")
    tablet.open(f"#game={host.id}" + "".join(f"&seat={seat.token}" for seat in here))
    asked = here[1].get()
    held = {card["rank"] for card in asked["hand"]}
    rank = min(set(asker.get()["legal"]["ask"]["ranks"]) - held)
    asker.post("ask", target=asked["you"], rank=rank)
    tablet.find("#curtain button", has_text=asked["players"][asked["you"]]["name"]).tap()
    # The right answer is tapped while the wrong one is still on its way.
    held_back = []
    tablet.page.route("**/answer", lambda route: held_back.append(route), times=1)
    tablet.find("#hand .group").first.tap()
    expect(tablet.find("#prompt")).to_contain_text("here")
    tablet.find(".refuse").tap()
    held_back[0].continue_()
    expect(tablet.find("#hand .card")).to_have_count(0)
    assert asker.get()["legal"]["fish"]


def test_both_settings_take_effect_in_the_middle_of_any_game(visitor, server):
    ada = seated(visitor, Seat.create(server.url, seed="example"))
    ada.button("Settings").tap()
    for name in ("Answer for myself", "Read aloud"):
        ada.page.get_by_role("group", name=name).get_by_role("radio", name="On").tap()
    ada.page.wait_for_function("() => voice.heard.length")
    ada.button("Close").tap()
    while not ada.find(".pile, .refuse").count():
        ada.pick().tap()
        ada.page.wait_for_selector(f".pile, .refuse, #table:not([data-busy]) {PICKABLE}")
    assert any(line.startswith("Otto, any") for line in heard(ada))
    ada.page.keyboard.press("Escape")
    expect(ada.find(".pile, .refuse")).to_be_visible()


def test_among_people_the_voice_keeps_secrets_and_a_clock_is_never_held_up(visitor, server):
    host = Seat.create(server.url, opponents=["human"], seed="example", turn_seconds=300)
    seats = [host, host.invite(name="Bo")]
    turn = host.get()["turn"]["seat"]
    mine, other = seats[turn], seats[1 - turn]
    theirs = {card["rank"] for card in other.get()["hand"]}
    missing = min(set(mine.get()["legal"]["ask"]["ranks"]) - theirs)
    ada = seated(visitor, mine, readAloud=True, answerMyself=True)
    ada.find(f'#hand [data-rank="{missing}"]').tap()
    ada.find("#seats .seat").tap()
    ada.find(".pile").tap()
    ada.shows(mine.get())
    assert [re.sub(".*, any .*", "ask", line) for line in heard(ada)] == [
        "Your turn! Pick a card to ask for.",
        "ask",
        "Go fish!",
        "Tap the water.",
    ]

    while (game := other.get())["legal"]["ask"]:
        other.post("ask", target=turn, rank=game["legal"]["ask"]["ranks"][0], auto_fish=True)
    # Her clock is running, so her answers are not waited for.
    ada.shows(mine.get())


def test_the_voice_does_not_tell_the_others_that_she_holds_too_few(visitor, server):
    host = Seat.create(server.url, variant="backstab", opponents=["human"] * 3, seed="few")
    seats = [host, *(host.invite() for _ in range(3))]
    asker = seats[host.get()["turn"]["seat"]]
    asked = next(seat for seat in seats if seat is not asker)
    mine = asked.get()
    ranks = asker.get()["legal"]["ask"]["ranks"]
    rank = next(card["rank"] for card in mine["hand"] if card["rank"] in ranks)
    ada = seated(visitor, asked, readAloud=True, answerMyself=True)
    asker.post("ask", target=mine["you"], rank=rank, count=7, auto_fish=True)
    expect(ada.find(".refuse")).to_be_visible()
    before = ada.find("#prompt-text").inner_text()
    ada.page.wait_for_function("(line) => voice.heard.includes(line)", arg=before)
    ada.find(f'#hand [data-rank="{rank}"]').tap()
    expect(ada.find("#prompt-text")).not_to_have_text(before)
    ada.find(".refuse").tap()
    ada.page.wait_for_function("() => voice.heard.includes('Go fish!')")
    assert heard(ada)[heard(ada).index(before) + 1] == "Go fish!"


def test_a_whole_game_is_played_with_every_answer_given_and_every_ask_said(visitor, server):
    rules = {"book_size": 2, "rank_count": 5, "hand_size": 3}
    seat = Seat.create(server.url, seed="answers", rules=rules)
    ada = seated(visitor, seat, answerMyself=True, sayFirst=True)
    ada.play_to_end()
    assert any(event["type"] == "ask" and event["target"] == 0 for event in seat.get()["events"])
    expect(ada.find(OVER)).to_be_visible()
