"""A teacher's own words, from a pasted list to a game."""

import json
import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.games import Seat, call
from tests.browser.tapping import play_by_touch, play_out
from tests.browser.test_samples import SAMPLES
from tests.browser.visitor import PICKABLE, VOICE

PASTED = "Mascotas:\r\n1. gato 🐱\r\n2. perro 🐶\r\n\r\n3. &lt;b&gt;pez&lt;/b&gt;\r\n4. قطة\r\n"
WORDS = ["gato", "perro", "<b>pez</b>", "قطة"]
DECK = {
    "title": "Mascotas",
    "language": "es",
    "question": "¿Tienes {word}?",
    "cards": [{"word": word} for word in WORDS],
}
PAIRS = {
    "Schmetterling": "butterfly",
    "Eichhörnchen": "squirrel",
    "Meerschweinchen": "guinea pig",
    "Marienkäfer": "ladybird",
    "Schildkröte": "turtle",
    "Fledermaus": "bat",
    "Heuschrecke": "grasshopper",
    "Regenwurm": "earthworm",
}
# Flashcards, with markup and sounds in their fields.
EXPORT = f"""#separator:tab
#html:true
🚢 Donaudampfschifffahrtskapitän&nbsp;\t{"W" * 32}
<i>das</i> Krankenhaus<br>\tمستشفى الأطفال الكبير
der Tee[sound:tee.ogg]\t🍵 我想喝一杯热的绿茶和咖啡
<div>Tier &amp;</div><div>Arzt</div>\tโรงพยาบาลสัตว์
der Topf\t
"""
PASTE = """(box, [plain, html]) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", plain);
  clipboardData.setData("text/html", html);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
CELLS = """(rows) => rows.map((row) =>
  [...row.querySelectorAll(":not([data-role=number]) > span > [lang]")].map((one) => one.value))"""
FACES = "(books) => books.map((book) => [...book.children].map((face) => face.textContent))"
SIZES = "(words) => words.map((word) => parseFloat(getComputedStyle(word).fontSize))"
# All that could set one card of a hand apart from the others, but for its word.
LOOKS = """(groups) => groups.map((group) => {
  const styles = [...group.querySelectorAll("*")].map((node) => getComputedStyle(node));
  return JSON.stringify([
    group.ariaLabel.replace(group.textContent, ""),
    [group.ariaPressed, group.ariaDisabled, group.getAnimations({ subtree: true }).length > 0],
    styles.map((style) => [style.background, style.color, style.boxShadow, style.translate]),
  ]);
})"""
ENTER = """(cell, keyCode) =>
  cell.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode }))"""
READY = "#table:not([data-busy], [data-shielded])"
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
    person.open("?deck")
    if text:
        person.find("#deck-text").fill(text)
    return person


def paste(person, plain, html=""):
    person.find("#deck-text").evaluate(PASTE, [plain, html])


def grid(person):
    """The words of each row that is used."""
    return person.find("#grid [data-used]").evaluate_all(CELLS)


def test_a_pasted_table_becomes_a_matching_game_between_two_devices(visitor):
    teacher = editor(visitor())
    pupil = visitor()
    rows = "".join(
        f"<tr><td><p><b>{word}</b></p><td>{match.replace(' ', '<br>')}"
        for word, match in PAIRS.items()
    )
    paste(
        teacher,
        "not\nthis",
        "<p>Unsere\r\nTiere</p>"
        f"<table><tr><td colspan=2>Im Garten<tr><th>German<th>English{rows}</table>",
    )
    assert grid(teacher) == [list(pair) for pair in PAIRS.items()]
    teacher.button("Play with friends").tap()
    teacher.find("#where input[value=invited]").tap()
    teacher.button("Open the table").tap()
    pupil.page.goto(teacher.page.get_by_label("Invitation link").input_value())
    expect(pupil.find("#lobby")).to_contain_text("Unsere Tiere")
    pupil.button("Sit down").tap()
    expect(pupil.find("#table")).to_be_visible()

    seat = teacher.seat()
    deck = seat.get()["deck"]
    assert (deck["language"], deck["match_language"]) == ("de", "en")
    play_out([seat, pupil.seat()])
    books = visitor(seat).find("#words .tiles")
    words = zip(PAIRS.items(), seat.get()["practice"]["words"], strict=True)
    practised = dict(pair for pair, tries in words if tries["right"])
    expect(books).to_have_count(len(practised))
    assert dict(books.evaluate_all(FACES)) == practised != {}


def test_a_pasted_table_keeps_its_powers_and_indices(visitor):
    teacher = editor(visitor(tolerate="inline style"))
    cells = ["3<sup>2</sup>", "H<sub>2</sub>O", "2<sup>nd</sup>"]
    cells.append('10<span style="vertical-align:super">-3</span>')
    paste(teacher, "not\nthis", "<table>" + "".join(f"<tr><td>{cell}" for cell in cells))
    assert grid(teacher) == [["3²"], ["H₂O"], ["2nd"], ["10⁻³"]]


def test_a_doubtful_list_is_asked_about_and_can_be_saved_as_a_sheet_and_opened(visitor, tmp_path):
    teacher = editor(visitor(), "Opposites\nhot/cold\nup/down<br>low\nin/out\nwet/dry")
    pairs = [["hot", "cold"], ["up", "down low"], ["in", "out"], ["=1", "007"]]
    teacher.find(".reading", "One card a line").tap()
    assert ["hot/cold"] in grid(teacher)
    teacher.find(".reading", "These are pairs").tap()
    teacher.page.get_by_label("Row 5, column 1").fill("=1")
    teacher.page.get_by_label("Row 5, column 2").fill("007")
    assert grid(teacher) == pairs

    # Safari's Enter that confirms a composed word, and then an ordinary one.
    cell = teacher.page.get_by_label("Row 2, column 1")
    cell.focus()
    cell.evaluate(ENTER, 229)
    expect(cell).to_be_focused()
    cell.evaluate(ENTER, 13)
    expect(teacher.page.get_by_label("Row 3, column 1")).to_be_focused()

    teacher.button("Share").tap()
    with teacher.page.expect_download() as saving:
        teacher.button("Save as a spreadsheet").tap()
    saving.value.save_as(sheet := tmp_path / saving.value.suggested_filename)
    assert sheet.name == "Opposites.xlsx"
    colleague = editor(visitor())
    colleague.find("#decks [type=file]").set_input_files(sheet)
    expect(colleague.find("#grid [data-used]")).to_have_count(4)
    assert grid(colleague) == pairs


def test_ten_pasted_words_become_a_spoken_picture_game_on_a_second_device(visitor, tmp_path):
    words = ["sun", "sock", "soap", "seal", "snake", "spoon", "star", "sandwich", "snail", "Sam"]
    therapist, child = editor(visitor()), visitor()
    paste(therapist, "\n".join(words))
    therapist.button("Add pictures").tap()
    therapist.button("Picture for Sam").tap()
    photo = {"name": "sam.png", "mimeType": "image/png", "buffer": therapist.page.screenshot()}
    therapist.find("dialog [type=file]").first.set_input_files(photo)
    therapist.choose("A child, pictures only")
    therapist.button("Play with friends").tap()
    therapist.find("#where input[value=invited]").tap()
    therapist.button("Open the table").tap()
    child.page.add_init_script(VOICE)
    child.page.goto(therapist.page.get_by_label("Invitation link").input_value())
    child.find("#sit-in-pictures .primary").tap()

    def asked_aloud(_game):
        return any(word in line for line in child.page.evaluate("voice.heard") for word in words)

    expect(child.find("#hand .deck-face").first).to_be_visible()
    expect(child.find("#hand .word")).to_have_count(0)
    seats = [therapist.seat(), child.seat()]
    play_by_touch({0: therapist, 1: child}, dict(enumerate(seats)), until=asked_aloud)
    assert asked_aloud(None)
    play_out(seats)
    child.open(f"?replay={seats[1].id}").page.keyboard.press("End")
    shown = child.find("[data-photo]").first.get_attribute("href")
    assert shown.startswith("data:image/jpeg;base64,")

    # The same photo goes with the deck's file.
    editor(therapist).button("Share").tap()
    expect(therapist.find("dialog")).to_contain_text("A link cannot carry photos")
    with therapist.page.expect_download() as saving:
        therapist.button("Save as a file").tap()
    saving.value.save_as(file := tmp_path / saving.value.suggested_filename)
    editor(child).find("#decks [type=file]").set_input_files(file)
    expect(child.find("#grid [data-photo]")).to_have_attribute("href", shown)
    expect(editor(child).find("#grid [data-photo]")).to_have_attribute("href", shown)


def test_a_photo_that_comes_late_takes_its_words_place_at_the_table(visitor, server):
    [(photo, data)] = json.loads((SAMPLES / "2.0.0/deck.json").read_bytes())["photos"].items()
    cards = [{"word": word, "picture": f"photo:{photo}"} for word in WORDS]
    deck = {**DECK, "cards": cards, "hide_words": True}
    host = Seat.create(server.url, deck=deck, opponents=["human"], pictures=True, seed="late")
    guest = visitor(host.invite(), tolerate="404")
    expect(guest.find("#hand .word:visible").first).to_be_visible()
    room = host.get()["room_id"]
    call(server.url, f"/rooms/{room}/photos", {"photo": photo, "data": data}, host.token)
    expect(guest.find("#hand [data-photo]:visible").first).to_have_attribute("href", data)
    expect(guest.find("#hand .word:visible")).to_have_count(0)


def test_a_word_too_long_for_a_childs_card_gets_a_wider_one(visitor, server):
    words = ["Donaudampfschifffahrtskapitän", "Hund", "Katze", "Maus"]
    deck = {**DECK, "cards": [{"word": word, "picture": "star"} for word in words]}
    child = visitor(Seat.create(server.url, deck=deck, pictures=True, seed="a"))
    expect(child.find("#hand .tile").first).to_be_visible()
    assert min(child.find("#hand .tile [lang]").evaluate_all(SIZES)) >= 14


def test_a_sheet_keeps_its_families_names_and_their_language(visitor, tmp_path):
    families = [f"Obst {n}: Kiwi {n}, Feige {n}, Nuss {n}" for n in "ABCD"]
    teacher = editor(visitor(), "\n".join(families))
    teacher.find(".languages select").first.select_option(label="German")
    teacher.button("Share").tap()
    with teacher.page.expect_download() as saving:
        teacher.button("Save as a spreadsheet").tap()
    saving.value.save_as(sheet := tmp_path / "fruit.xlsx")
    colleague = editor(visitor())
    colleague.find("#decks [type=file]").set_input_files(sheet)
    expect(colleague.find("#grid [data-used]")).to_have_count(4)
    [deck] = colleague.stored()["decks"]
    assert (deck["language"], deck["roles"]) == ("de", ["heading", "word", "match", "match"])


def test_a_family_is_printed_with_its_relatives(visitor):
    teacher = editor(visitor(), "\n".join(f"Verb {n}: go{n}, went{n}, gone{n}" for n in "abcd"))
    teacher.page.evaluate("window.print = () => {}; 0")
    teacher.button("Print").tap()
    teacher.page.emulate_media(media="print")
    expect(teacher.find("#sheet span:visible")).to_have_count(12)
    second = teacher.find("#sheet span").nth(1).locator(".word")
    expect(second).to_have_text(["Verb a", "wenta", "goa", "wenta", "gonea"])


def asked_for_a_match(url):
    """A seat that holds a long hand and has been asked for a card in it, with that card's rank."""
    cards = [{"word": word, "matches": [{"word": match}]} for word, match in PAIRS.items()]
    deck = {"title": "Tiere", "language": "de", "match_language": "en", "cards": cards}
    for seed in range(50):
        seat = Seat.create(url, opponents=["easy"], deck=deck, seed=str(seed), answers=True)
        game = seat.get()
        ranks = [card["rank"] for card in game["hand"]]
        if game["question"] and game["question"]["rank"] in ranks and len(ranks) > 2:
            return seat, game["question"]
    raise AssertionError("no seed has the computer begin with a hit")


def test_whoever_is_asked_must_find_the_match_and_is_helped_after_two_tries(visitor, server):
    seat, question = asked_for_a_match(server.url)
    pupil = visitor(seat, viewport={"width": 320, "height": 553}, tolerate="409")
    faces = list(PAIRS.items())[int(question["rank"]) - 2]
    shown, match = faces if question["suit"] == "clubs" else reversed(faces)
    expect(pupil.find(".bubble")).to_contain_text(re.compile(f"the match for “.{shown}.”"))
    expect(pupil.find(".refuse")).to_be_visible()
    assert min(pupil.find("#hand .tile [lang]").evaluate_all(SIZES)) >= 14
    other = f'{READY} .group:not([data-rank="{question["rank"]}"])'
    for wrong, said in ((f"{READY} .refuse", "Not quite"), (other, "goes with")):
        assert len(set(pupil.find("#hand .group").evaluate_all(LOOKS))) == 1
        assert pupil.page.get_by_text(match).count() == 1
        for _ in range(2):  # which is one try
            pupil.find(wrong).first.press("Enter")
        pupil.find(READY).wait_for()
        expect(pupil.find("#prompt")).to_contain_text(said)
        pupil.page.evaluate("document.getAnimations().forEach((each) => each.cancel())")
    pupil.page.reload()
    version = seat.get()["version"]
    pupil.find(f"{READY} .group:has(.found)", match).tap()
    assert seat.get(f"?after={version}&wait=20")["events"][0]["given"] == 1


def test_a_deck_is_kept_shared_by_link_and_printed(visitor):
    teacher, colleague = editor(visitor(), PASTED), visitor()
    teacher.choose("Fours")
    teacher.open("?deck")
    assert grid(teacher) == [[word] for word in WORDS]
    teacher.button("Share").tap()
    link = teacher.find("dialog input").input_value()
    teacher.button("Close").tap()

    paste(teacher, "uno, dos, tres, gato")
    teacher.find("dialog").get_by_role("button", name="New deck").tap()
    assert [len(one["rows"]) for one in teacher.stored()["decks"]] == [4, 5]
    teacher.button("Delete").tap()
    teacher.find("dialog .primary").tap()
    expect(teacher.find("#grid")).to_be_hidden()
    teacher.button("Undo").tap()
    assert grid(teacher) == [["uno"], ["dos"], ["tres"], ["gato"]]

    asked = []
    colleague.page.on("request", lambda request: asked.append(request.url))
    colleague.page.goto(link)
    colleague.page.reload()
    expect(colleague.button("Print")).to_be_visible()
    expect(colleague.find("#deck .tile:visible")).to_have_count(0)
    colleague.find("#deck summary").tap()
    expect(colleague.find("#deck .tile [lang]:visible")).to_have_text(WORDS)
    assert not Axe().run(colleague.page).violations_count
    colleague.button("Edit").tap()
    expect(colleague.find("#decks")).to_be_visible()
    [kept] = colleague.stored()["decks"]
    assert (kept["title"], kept["bookSize"]) == ("Mascotas", 4)
    assert not [url for url in asked if "/api/v1/" in url]

    colleague.page.evaluate("window.print = () => {}; 0")
    colleague.button("Print").tap()
    colleague.page.emulate_media(media="print")
    expect(colleague.find("#sheet span:visible")).to_have_count(16)
    expect(colleague.find("#sheet span").nth(4)).to_contain_text("perro")
    expect(colleague.find("#decks")).to_be_hidden()
    colleague.page.emulate_media(media="screen")

    colleague.page.goto(link[:-9])
    expect(colleague.find("#notice")).to_contain_text("not whole")


def test_a_file_is_read_its_faults_are_pointed_out_and_long_words_fit_in_print(visitor):
    teacher = editor(visitor())

    def open_file(content):
        file = {"name": "list.txt", "mimeType": "text/plain", "buffer": content}
        teacher.find("#decks [type=file]").set_input_files(file)

    open_file("Tür\nKäse".encode("cp1252"))
    expect(teacher.find("#notice")).to_contain_text(".xlsx, .ods or “CSV UTF-8”")
    open_file(EXPORT.encode("utf-8-sig"))
    expect(teacher.find("#trouble")).to_contain_text("has no match")
    teacher.button("Play").tap()
    expect(teacher.page.get_by_label("Row 5, column 2")).to_be_focused()
    found = Axe().run(teacher.page)
    assert not found.violations_count, found.generate_report()
    teacher.page.keyboard.type("pot")
    assert grid(teacher) == [
        ["Donaudampfschifffahrtskapitän", "W" * 32],
        ["das Krankenhaus", "مستشفى الأطفال الكبير"],
        ["der Tee", "我想喝一杯热的绿茶和咖啡"],
        ["Tier & Arzt", "โรงพยาบาลสัตว์"],
        ["der Topf", "pot"],
    ]

    teacher.page.evaluate("window.print = () => {}; 0")
    teacher.button("Print").tap()
    teacher.page.emulate_media(media="print")
    expect(teacher.find("#sheet span:visible")).to_have_count(10)
    assert teacher.find("#sheet .word").evaluate_all(SPILLING) == []


def test_a_deck_is_passed_round_one_device(visitor):
    family = editor(visitor(), PASTED)
    family.choose("Fours")
    family.button("Play with friends").tap()
    family.find("#where input[value=here]").tap()
    family.find("#table-setup .primary").tap()
    family.find("#curtain button").tap()
    expect(family.find("#hand .tile").first).to_be_visible()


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
    child.look_back("same-deal")
    other = visitor()
    other.page.goto(child.page.get_by_label("Link to this deal").input_value())
    expect(other.find("#hand .tile").first).to_be_visible()


def to_ask(url, **order):
    for seed in range(20):
        seat = Seat.create(url, opponents=["human"], deck=DECK, seed=str(seed), **order)
        seat.invite()
        if (game := seat.get())["legal"]["ask"]:
            return seat, game
    raise AssertionError("no seed lets seat 0 begin")


def test_say_it_first_lets_an_ask_go_before_the_clock_runs_out(visitor, server):
    seat, game = to_ask(server.url, turn_seconds=120)
    pupil = visitor(seat, settings={"answerMyself": True, "sayFirst": True})
    pupil.page.clock.install()
    pupil.page.reload()
    pupil.pick().tap()
    expect(pupil.find("#say-first")).to_be_visible()
    assert seat.get()["version"] == game["version"]
    pupil.page.clock.fast_forward(110_000)
    assert seat.get(f"?after={game['version']}&wait=20")["events"][0]["type"] == "ask"


def test_say_it_first_holds_an_ask_with_the_decks_voice_as_a_model(visitor, server):
    seat, game = to_ask(server.url)
    pupil = visitor(seat, settings={"answerMyself": True, "readAloud": True})
    pupil.page.evaluate(f"() => {{ {HEAR} }}")
    pupil.button("Settings").tap()
    pupil.find("#say-first-choice input[value=true]").tap()
    pupil.button("Close").tap()

    word = WORDS[int(pupil.find(PICKABLE).first.get_attribute("data-rank")) - 2]
    pupil.pick().tap()
    model = [f"¿Tienes {word}?", "es"]
    pupil.page.wait_for_function("(model) => said.some(([text]) => text === model[0])", arg=model)
    assert model in pupil.page.evaluate("said")
    pupil.button("Close").tap()
    pupil.pick().tap()
    expect(pupil.find("#say-first")).to_contain_text(word)
    assert seat.get()["version"] == game["version"]
    pupil.button("I said it").tap()
    events = seat.get(f"?after={game['version']}&wait=20")["events"]
    assert events[0]["type"] == "ask"
    pupil.page.wait_for_function("() => said.some(([text]) => /^(Yes|Go fish)/.test(text))")
    assert pupil.page.evaluate("said").count(model) == 2  # once for each time that it was held


def test_a_shipped_deck_comes_only_in_the_languages_that_it_has(visitor):
    teacher = editor(visitor())
    teacher.page.get_by_label("Language").select_option("Japanese")
    teacher.button("Numbers").tap()
    second = expect(teacher.page.get_by_label("Row 2, column 1"))
    second.to_have_value("two")
    expect(teacher.page.get_by_label("Language")).to_have_value("English")
    expect(teacher.page.get_by_label("Language")).not_to_contain_text("Japanese")
    teacher.page.get_by_label("Language").select_option("French")
    second.to_have_value("deux")
    assert "decks" not in teacher.stored()


def test_the_german_editor_never_scrolls_sideways_and_shows_its_languages(visitor):
    lehrerin = visitor(locale="de", viewport={"width": 320, "height": 553})
    editor(lehrerin, "\n".join(f"{n}. {a}, {b}, {n}" for n, (a, b) in enumerate(PAIRS.items(), 1)))
    expect(lehrerin.find(".reading").first).to_be_attached()
    expect(lehrerin.find(".languages select").last).to_be_in_viewport(ratio=1)
    overflow = "(nodes) => nodes.map((node) => node.scrollWidth - node.clientWidth)"
    assert set(lehrerin.find(".sides, #grid, #grid textarea").evaluate_all(overflow)) == {0}
