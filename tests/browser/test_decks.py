"""A teacher's own words, from a pasted list to a game."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.games import Seat
from tests.browser.visitor import OVER, PICKABLE

PASTED = "Mascotas:\r\n1. gato 🐱\r\n2. perro 🐶\r\n\r\n3. <b>pez</b>\r\n4. قطة\r\n"
WORDS = ["gato", "perro", "<b>pez</b>", "قطة"]
DECK = {
    "title": "Mascotas",
    "language": "es",
    "question": "¿Tienes {word}?",
    "cards": [{"word": word} for word in WORDS],
}
HEAR = """
  window.said = [];
  speechSynthesis.getVoices = () => [];
  speechSynthesis.speak = (line) => { said.push([line.text, line.lang]); line.onend?.() };
"""
SPILLING = """(words) => words.filter((word) => {
  const { x, y, width, height } = word.getBBox();
  return x < 2 || x + width > 98 || y < 0 || y + height > 140;
}).map((word) => word.textContent)"""


def editor(person, text=None):
    person.open().button("Your own words").tap()
    if text:
        person.find("#deck-text").fill(text)
    return person


def previewed(person):
    return expect(person.find("#preview .unseen"))


def test_a_pasted_list_becomes_a_game_that_a_guest_joins(visitor):
    teacher, pupil = editor(visitor(), PASTED), visitor()
    previewed(teacher).to_have_text(WORDS)
    teacher.page.get_by_label("Language").select_option("Spanish")
    teacher.find("summary").tap()
    teacher.find("#deck-question").fill("¿Tienes ___?")
    teacher.button("Play with friends").tap()
    teacher.find("#where input[value=invited]").tap()
    teacher.button("Open the table").tap()
    pupil.page.goto(teacher.page.get_by_label("Invitation link").input_value())
    expect(pupil.find("#lobby")).to_contain_text("Mascotas")
    pupil.button("Sit down").tap()
    expect(pupil.find("#table")).to_be_visible()

    seat = teacher.seat()
    deck = seat.get()["deck"]
    assert (deck["language"], deck["question"]) == ("es", DECK["question"])
    assert [card["picture"] for card in deck["cards"]] == ["🐱", "🐶", None, None]
    while (game := seat.get("?after=100000"))["status"] == "playing":
        [teacher, pupil][game["turn"]["seat"]].move(f'[data-version="{game["version"]}"]')
        seat.get(f"?after={game['version']}&wait=20")
    expect(pupil.find(f"{OVER} .shelf .deck-face")).to_have_count(8)

    teacher.button("Play again").tap()
    pupil.button("Play again").tap()
    expect(pupil.find("#table .deck-face:visible").first).to_be_visible()
    expect(pupil.find("#table")).to_be_visible()
    assert pupil.seat().id != seat.id and pupil.seat().get()["deck"] == deck


def test_a_deck_is_kept_shared_by_link_and_printed(visitor):
    teacher, colleague = editor(visitor(), PASTED), visitor()
    teacher.choose("Fours")
    teacher.page.reload()
    previewed(teacher).to_have_text(WORDS)
    teacher.button("Link to this deck").tap()
    link = teacher.find("dialog input").input_value()

    teacher.button("Close").tap()
    teacher.find("#deck-text").fill("uno, dos, tres, gato")
    assert [one["text"][:4] for one in teacher.stored()["decks"]] == ["uno,", "Masc"]

    asked = []
    colleague.page.on("request", lambda request: asked.append(request.url))
    for _ in range(2):
        colleague.page.goto(link)
        colleague.page.wait_for_url(re.compile(r"\?deck$"))
        previewed(colleague).to_have_text(WORDS)
    assert [(one["title"], one["bookSize"]) for one in colleague.stored()["decks"]] == [
        ("Mascotas", 4)
    ]
    assert not [url for url in asked if "/api/" in url]

    colleague.page.evaluate("window.print = () => {}; 0")
    colleague.button("Print").tap()
    colleague.page.emulate_media(media="print")
    expect(colleague.find("#sheet span:visible")).to_have_count(16)
    expect(colleague.find("#sheet span").nth(4)).to_contain_text("perro")
    expect(colleague.find("#decks")).to_be_hidden()
    colleague.page.emulate_media(media="screen")

    colleague.button("Delete").tap()
    colleague.find("dialog .primary").tap()
    previewed(colleague).to_have_count(0)
    assert colleague.stored()["decks"] == []
    colleague.page.goto(link[:-9])
    expect(colleague.find("#notice")).to_contain_text("not whole")


def test_faults_are_pointed_out_and_long_words_fit(visitor):
    long = [
        "🚢 Donaudampfschifffahrtskapitän",
        "W" * 32,
        "مستشفى الأطفال الكبير",
        "🍵 我想喝一杯热的绿茶和咖啡",
        "โรงพยาบาลสัตว์",
        "🐘 अंतर्राष्ट्रीयकरण",
    ]
    teacher = editor(visitor(), "\n".join([*long, "w" * 32]))
    expect(teacher.find("#trouble")).to_contain_text("more than once")
    expect(teacher.find("#preview [data-fault]")).to_have_count(1)
    teacher.button("Play").tap()
    expect(teacher.find("#deck-text")).to_be_focused()
    assert teacher.find("#preview .word").count() > len(long)
    assert teacher.find("#preview .word").evaluate_all(SPILLING) == []
    found = Axe().run(teacher.page)
    assert not found.violations_count, found.generate_report()


def test_a_deck_is_passed_round_one_device(visitor):
    family = editor(visitor(), PASTED)
    family.choose("Fours")
    family.button("Play with friends").tap()
    family.find("#where input[value=here]").tap()
    family.find("#table-setup .primary").tap()
    family.find("#curtain button").tap()
    expect(family.find("#hand .deck-face").first).to_be_visible()


def test_a_shipped_deck_stays_through_hints_the_log_a_new_deal_and_the_replay(visitor):
    child = editor(visitor())
    child.button("Colours").tap()
    child.choose("Fours")
    child.button("Play").tap()
    colour = re.compile("“.(red|orange|yellow|green|blue|purple|pink|brown|black|white).”")
    assert child.has_move()
    child.button("Hint").tap()
    expect(child.find("#prompt")).to_contain_text(colour)
    child.move_and_wait()
    child.button("Every move").tap()
    expect(child.find("dialog")).to_contain_text(colour)
    child.button("Close").tap()

    first = child.seat()
    child.page.keyboard.press("n")
    child.button("Deal").tap()
    child.page.wait_for_url(lambda url: first.id not in url)
    assert child.seat().get()["deck"] == first.play_until()["deck"]
    child.open(f"?replay={first.id}")
    child.page.keyboard.press("End")
    expect(child.find("main .deck-face:visible").first).to_be_visible()

    child.open(f"?game={first.id}")
    child.play_to_end()
    child.find("#fair summary").tap()
    other = visitor()
    other.page.goto(child.page.get_by_label("Link to this deal").input_value())
    expect(other.find("#hand .deck-face").first).to_be_visible()


def to_ask(url, **order):
    for seed in range(20):
        seat = Seat.create(url, opponents=["human"], deck=DECK, seed=str(seed), **order)
        seat.invite()
        if (game := seat.get())["legal"]["ask"]:
            return seat, game
    raise AssertionError("no seed lets seat 0 begin")


def test_say_it_first_holds_no_ask_while_a_clock_runs(visitor, server):
    seat, game = to_ask(server.url, turn_seconds=120)
    visitor(seat, settings={"answerMyself": True, "sayFirst": True}).pick().tap()
    assert seat.get(f"?after={game['version']}&wait=20")["events"][0]["type"] == "ask"


def test_say_it_first_holds_an_ask_with_the_decks_voice_as_a_model(visitor, server):
    seat, game = to_ask(server.url)
    pupil = visitor(seat, settings={"answerMyself": True})
    pupil.page.evaluate(f"() => {{ {HEAR} }}")
    pupil.button("Settings").tap()
    pupil.find("#say-first-choice input[value=true]").tap()
    pupil.button("Close").tap()

    word = WORDS[int(pupil.find(PICKABLE).first.get_attribute("data-rank")) - 2]
    pupil.pick().tap()
    pupil.page.wait_for_function("() => said.some(([text]) => text)")
    assert pupil.page.evaluate("said.at(-1)") == [f"¿Tienes {word}?", "es"]
    pupil.button("Close").tap()
    pupil.pick().tap()
    expect(pupil.find("#say-first")).to_contain_text(word)
    assert seat.get()["version"] == game["version"]
    pupil.button("I said it").tap()
    events = seat.get(f"?after={game['version']}&wait=20")["events"]
    assert events[0]["type"] == "ask"


def test_a_shipped_deck_comes_in_another_language_than_the_pages(visitor):
    teacher = editor(visitor())
    teacher.button("Numbers").tap()
    previewed(teacher).to_contain_text(["one", "two"])
    teacher.page.get_by_label("Language").select_option("French")
    previewed(teacher).to_contain_text(["deux", "trois"])
    assert "decks" not in teacher.stored()
