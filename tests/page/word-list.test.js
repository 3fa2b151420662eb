import assert from "node:assert/strict";
import { test } from "node:test";
import { readList, writeList } from "../../frontend/js/features/decks/word-list.js";

const shown = ({ cards }) =>
  cards.map(({ word, picture }) => (picture ? `${word}=${picture}` : word));
const read = (text) => shown(readList(text).readings[0]).join("|");

const PLAIN = {
  "one a line": "cat\ndog\nguinea pig\nowl",
  "CRLF, blank lines and a BOM": "\ufeffcat\r\n\r\n dog \r\nguinea\u00a0pig\r\n\r\nowl\r\n",
  "old Mac lines": "cat\rdog\rguinea pig\rowl",
  commas: "cat, dog,guinea pig , owl.",
  semicolons: "cat; dog; guinea pig; owl;",
  "commas over two lines": "cat, dog,\nguinea pig, owl",
  "commas at the ends of lines": "cat,\ndog,\nguinea pig,\nowl",
  "a spreadsheet's row": "cat\tdog\tguinea pig\towl",
  numbered: "1. cat\n2) dog\n(3) guinea pig\n4.owl",
  "numbered on one line": "1. cat 2. dog 3. guinea pig 4. owl",
  "bare numbers": "1 cat\n2 dog\n3 guinea pig\n4 owl",
  "numbers and dashes": "1 - cat\n2 - dog\n3 - guinea pig\n4 - owl",
  "a column of numbers": "1\tcat\n2\tdog\n3\tguinea pig\n4\towl",
  lettered: "a. cat\nb. dog\nc. guinea pig\nd. owl",
  bullets: "- cat\n* dog\n•guinea pig\n- [ ] owl",
  "bullets with no space": "-cat\n-dog\n-guinea pig\n-owl",
  "Word's bullets": "\uf0b7\tcat\n\uf0b7\tdog\n\uf0b7\tguinea pig\n\uf0b7\towl",
  "Word's numbers": "1.\tcat\n2.\tdog\n3.\tguinea pig\n4.\towl",
  quoted: '"cat"\n"dog"\n"guinea pig"\n“owl”',
  "a line break in a cell": 'cat\tgato\ndog\tperro\n"guinea\r\npig"\tcobaya\nowl\tbúho',
  "a code fence": "```text\ncat\ndog\nguinea pig\nowl\n```",
  "a heading": "Pets:\ncat\ndog\nguinea pig\nowl",
  "a title above bullets": "Pets\n- cat\n- dog\n- guinea pig\n- owl",
  "two columns": "cat\tgato\ndog\tperro\nguinea pig\tcobaya\nowl\tbúho",
  "two columns as CSV": "cat,gato\ndog,perro\nguinea pig,cobaya\nowl,búho\n,\n",
  "words and meanings": "cat - gato\ndog = perro\nguinea pig: cobaya\nowl – búho",
};
for (const [name, text] of Object.entries(PLAIN)) {
  test(name, () => assert.equal(read(text), "cat|dog|guinea pig|owl"));
}

const PICTURED = {
  "emoji before": "🐱 cat\n🐶dog\n🦉 - owl\n🐝 bee",
  "emoji after": "cat 🐱\ndog🐶\nowl - 🦉\nbee: 🐝",
  "emoji either side, numbered": "1. 🐱 cat\n2. dog 🐶\n3. 🦉 owl\n4. bee 🐝",
  "emoji with commas": "cat 🐱, dog 🐶, owl 🦉, bee 🐝",
  "emoji as cells of one line": "🐱,cat,🐶,dog,🦉,owl,🐝,bee",
  "emoji with only spaces": "cat 🐱 dog 🐶 owl 🦉 bee 🐝",
  "emoji on lines of their own": "🐱\ncat\n🐶\ndog\n🦉\nowl\n🐝\nbee",
  "a column of emoji": "🐱\tcat\r\n🐶\tdog\r\n🦉\towl\r\n🐝\tbee\r\n",
  "a title and a header": "Week 3,\n\nword,picture\ncat,🐱\ndog,🐶\nowl,🦉\nbee,🐝",
  "every cell quoted": 'sep=;\n"cat";"🐱"\n"dog";"🐶"\n"owl";"🦉"\n"bee";"🐝"',
  "a Markdown table":
    "| word | emoji |\n|---|---|\n| cat | 🐱 |\n| dog | 🐶 |\n| owl | 🦉 |\n| bee | 🐝 |",
};
for (const [name, text] of Object.entries(PICTURED)) {
  test(name, () => assert.equal(read(text), "cat=🐱|dog=🐶|owl=🦉|bee=🐝"));
}

test("other scripts, with their own commas and numbers", () => {
  assert.equal(read("猫、狗，鱼；鸟。"), "猫|狗|鱼|鸟");
  assert.equal(read("1、猫\n2、狗\n3、鱼\n4、鸟"), "猫|狗|鱼|鸟");
  assert.equal(read("\u200fقطة، كلب؛ سمكة، طائر"), "قطة|كلب|سمكة|طائر");
  assert.equal(read("١. قطة\n٢- كلب\n٣) سمكة\n٤. طائر"), "قطة|كلب|سمكة|طائر");
  assert.equal(read("می\u200cروم\nbu\u0301ho"), "می\u200cروم|búho");
});

test("what only looks like a marker or a separator stays in its word", () => {
  for (const words of [
    ["-ing", "7 up", "E. coli", "1.5", "T-shirt", "I ❤️ you", "<b>x</b>"],
    ["1 o'clock", "2 o'clock", "3 o'clock", "4 o'clock"],
    ["1", "2", "3", "4"],
    ["2 + 2", "3 - 1", "10:30", "-4"],
    ["Yes, please", "No", "Hello", "Goodbye"],
  ]) {
    assert.equal(read(words.join("\n")), words.join("|"));
  }
});

test("an emoji of several characters is one picture, and may be a card by itself", () => {
  assert.equal(read("👩🏽‍🚒 a\n🇧🇷 b\n1️⃣ c\nd ❤️\n:red: e"), "a=👩🏽‍🚒|b=🇧🇷|c=1️⃣|d=❤️|e=red");
  assert.equal(read("🐱🐶🦉🐝"), "🐱|🐶|🦉|🐝");
  assert.equal(read("cat 🐱\n🐶\nowl\nbee"), "cat=🐱|🐶|owl|bee");
});

test("nothing is dropped: not repeats, long lists, other columns or headings", () => {
  assert.equal(read("a, A, a, b"), "a|A|a|b");
  const many = Array.from({ length: 30 }, (_, at) => `word${at}`);
  assert.equal(read(many.join("\n")), many.join("|"));
  const { readings, headings } = readList(`Pets:\n${PLAIN["two columns"]}`);
  assert.deepEqual(headings, ["Pets"]);
  assert.deepEqual(shown(readings[1]), ["gato", "perro", "cobaya", "búho"]);
  assert.equal(readings[2].cards.length, 8);
  assert.equal(readList("cat\ndog\nowl\nbee").readings.length, 1);
});

test("any cards are written so that they read back the same", () => {
  const words = [
    "a, b",
    "-ing",
    "1. x",
    'say "hi"',
    "x: y",
    "x - y",
    "🐱",
    "a 🐱",
    "a|b",
    "#",
    "Pets:",
    "a. b",
    "---",
    "1",
    "2",
    "“q”",
    '"',
    "ok",
    "a; b",
    "• x",
    "1 a",
    ":red:",
    "sep=",
  ];
  for (const picture of [null, "🐶", "dots-10"]) {
    for (let at = 0; at < words.length; at++) {
      const cards = [...words, ...words].slice(at, at + 5).map((word) => ({ word, picture }));
      assert.deepEqual(readList(writeList(cards)).readings[0].cards, cards);
    }
  }
});
