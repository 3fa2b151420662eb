import re
import string

from playwright.sync_api import expect

from tests.browser.games import Seat
from tests.browser.people import SHORT, play_together
from tests.browser.test_layout import FAULTS
from tests.browser.tour import SMALL_PHONE, Tour, catalogue
from tests.support.commands import need, run
from tests.support.needs import missing

# Hands over every text that the page shows, labels or says, however briefly.
EAVESDROP = """
  const LABELS = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
  const told = new Set();
  const tell = (text) => text && !told.has(text) && told.add(text) && console.debug(text);
  function read(node) {
    if (node.nodeType === Node.TEXT_NODE) {
      if (!node.parentElement?.closest("code, .code, noscript")) tell(node.data);
    } else {
      for (const name of LABELS) tell(node.getAttribute?.(name));
      node.childNodes.forEach(read);
    }
  }
  addEventListener("DOMContentLoaded", () =>
    new MutationObserver((changes) => changes.forEach(({ target }) => read(target))).observe(
      document.body,
      { subtree: true, childList: true, characterData: true, attributeFilter: LABELS },
    ),
  );
  speechSynthesis.getVoices = () => [];
  speechSynthesis.speak = (line) => {
    tell(`🔊${line.text}`);
    setTimeout(() => line.onend?.());
  };
"""

# Lists the words that are broken over two lines, or stick out of their button.
CLIPPED = """() => {
  const isBroken = (text, { index, 0: word }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects().length > 1;
  };
  const texts = (node) => [...node.childNodes].filter((child) => child.data?.trim());
  return [...document.querySelectorAll("button, button *, label, label *, summary, h1, h2")]
    .filter((node) => node.checkVisibility() && !node.closest(".unseen, .name, svg"))
    .filter((node) =>
      texts(node).some(
        (text) =>
          node.scrollWidth > node.clientWidth + 1 ||
          [...text.data.matchAll(/\\p{L}+/gu)].some((word) => isBroken(text, word)),
      ),
    )
    .map((node) => `${node.textContent} does not fit`);
}"""

GREEK = str.maketrans(string.ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωςχυζ" * 2)


def made_up(words):
    """English a third longer and in Greek letters, so that a Latin letter stands out."""
    if isinstance(words, dict):
        return {key: made_up(part) for key, part in words.items()}
    parts = re.split(r"({+\w+}+)", words)
    parts[::2] = [re.sub("[aeio]", r"\g<0>\g<0>", part).translate(GREEK) for part in parts[::2]]
    return "".join(parts)


def test_the_browser_chooses_the_language_until_the_switch_does(visitor):
    ana, fetched = visitor(locale="es-MX"), []
    ana.page.on("request", lambda request: fetched.extend(re.findall("locales/(.*)", request.url)))
    expect(ana.open().find("#play")).to_have_text("Jugar")
    expect(ana.find("html")).to_have_attribute("lang", "es")
    assert fetched == ["es.json"]

    ana.find("#language").tap()
    ana.button("Deutsch").tap()
    expect(ana.find("#play")).to_have_text("Spielen")
    expect(ana.open().find("#play")).to_have_text("Spielen")
    expect(ana.page).to_have_title("Geh fischen")
    # The server cannot know of the switch, so it hints at the browser's language again.
    assert fetched == ["es.json", "de.json", "es.json", "de.json"]


def test_no_english_is_left_in_the_code(visitor):
    # It stands in for Chinese, so that the browser's own lists and dates have no Latin letters.
    words, texts, names = made_up(catalogue("en")), set(), set()
    someone = visitor(locale="zh", settings={"readAloud": True})
    someone.page.route("**/zh.json", lambda route: route.fulfill(json=words))
    someone.page.add_init_script(EAVESDROP)
    someone.page.on("console", lambda line: texts.add(line.text))
    for stop in Tour(someone, words):
        texts.add(someone.page.title())
        if stop in ("hint", "backstab", "end", "picture game"):
            players = someone.seat().get()["players"]
            names |= {one["name"] for one in players if one["kind"] == "computer"}
    assert words["say"]["goFish"] in texts
    assert any(re.match(r"🔊\w", text) for text in texts)

    names |= {"English", "Español", "Français", "Deutsch", "Português"}  # each in its own language
    untranslatable = "|".join([*names, "{word}", "gofish serve --host", r"http\S+", "^(Aa|Bb)$"])
    assert {
        text for text in texts if re.search("[A-Za-z]{2}", re.sub(untranslatable, "", text))
    } == set()


def test_german_fits_a_small_phone(visitor):
    need("fc-list")
    # In DejaVu Sans, which is far wider than a phone's type, a few words break over two lines.
    if "Noto Sans" not in run("fc-list", ":", "family").splitlines():
        missing("The font Noto Sans was not found: apt-get install fonts-noto-core")
    jana = visitor(locale="de", viewport=SMALL_PHONE)
    faults = {
        stop: found
        for stop in Tour(jana, catalogue("de"))
        if (found := jana.page.evaluate(FAULTS) + jana.page.evaluate(CLIPPED))
    }
    assert faults == {}
    label = jana.open().open_setup().find("dialog").get_by_text("Teich", exact=True)
    label.evaluate("(node) => node.textContent = 'Karpfenteichufer'")
    assert jana.page.evaluate(CLIPPED), "a word that is too long goes unnoticed"


def left_to_right(node, text):
    """The characters of `text` in this element, in the order that they are drawn from the left."""
    script = """(node, text) => {
      const start = node.textContent.indexOf(text);
      const left = (at) => {
        const range = new Range();
        range.setStart(node.firstChild, start + at);
        range.setEnd(node.firstChild, start + at + 1);
        return range.getBoundingClientRect().x;
      };
      return [...text].map((one, at) => [left(at), one]).sort(([a], [b]) => a - b);
    }"""
    node.wait_for()
    return "".join(character for _, character in node.evaluate(script, text))


def test_a_spanish_and_an_arabic_device_finish_one_game(visitor, server):
    host = Seat.create(server.url, name="7 Ana!", opponents=["human"], rules=SHORT, seed="two")
    ana = visitor(host, locale="es")
    nur = visitor(locale="ar-EG").open(f"?game={host.id}")
    expect(nur.find("html")).to_have_attribute("dir", "rtl")
    nur.button("انضمام").tap()
    assert nur.box("#game-tools")["x"] > nur.box("#coach")["x"]
    assert ana.box("#game-tools")["x"] < ana.box("#coach")["x"]

    play_together([ana, nur], host)
    expect(ana.find("#end footer")).to_contain_text("Jugar otra vez")
    expect(nur.find("#end footer")).to_contain_text("لعبة أخرى")
    nur.look_back().button("مراجعة أسئلتي").tap()
    nur.find(".clues").wait_for()
    nur.find("dialog summary").last.tap()
    assert left_to_right(nur.find("dialog b", "Ana").last, "7 Ana!") == "7 Ana!"


def test_codes_and_scores_keep_their_order_in_arabic(visitor, server):
    seat = Seat.create(server.url, rules={"book_size": 2}, opponents=["easy"], seed="two")
    seat.play_until(lambda game: len({len(one["books"]) for one in game["players"]}) > 1)
    nur = visitor(seat, locale="ar")
    nur.has_move()
    nur.button("الرئيسية").tap()
    # In words, since a bare "1-12" would be read from the right as a win.
    mine, theirs = (len(one["books"]) for one in seat.get()["players"])
    expect(nur.find("#my-games li")).to_contain_text(f"لك {mine} ولهم {theirs}")

    nur.button("اللعب مع الأصدقاء").tap()
    nur.button("فتح الطاولة").tap()
    code = nur.find(".code:visible")
    # Only a code with digits before its dash, and a letter after, would be turned round.
    code.evaluate("(node) => node.textContent = '12345-ABCDE'")
    assert left_to_right(code, "12345-ABCDE") == "12345-ABCDE"
