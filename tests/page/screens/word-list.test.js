// Lists as people have them. What needs the browser's HTML parser is in browser/test_decks.py.
import assert from "node:assert/strict";
import { test } from "node:test";
import { facesOfCard } from "../../../frontend/js/game/deck/deck.js";
import { BLANK, readDraft } from "../../../frontend/js/screens/decks/draft.js";
import { addList, setRole } from "../../../frontend/js/screens/decks/edits.js";
import { LIST_LIMITS, readList } from "../../../frontend/js/screens/decks/list/read.js";
import { useMessages } from "../../../frontend/js/text/messages.js";

const draftOf = (reading) => addList({ ...BLANK, language: "en" }, reading);
/** The likeliest reading, or the one with this name. */
const pasted = (text, name) => draftOf(readList(text).find((one) => !name || one.name === name));
const titleOf = (draft) => readDraft(draft).deck.title;
const cardsOf = (draft) => readDraft(draft).deck.cards;
const shown = ({ word, picture }) => (picture ? `${word}=${picture}` : word);
const read = (text, name) => cardsOf(pasted(text, name)).map(shown).join("|");
const matches = (draft) =>
  cardsOf(draft)
    .flatMap((card) => card.matches.map(({ word, picture }) => word ?? picture ?? "?"))
    .join("|");
const leftOut = (draft) => draft.rows.filter((row) => !row.used).map(({ cells }) => cells[0].word);
const marked = (draft) => readDraft(draft).faults.flatMap((f) => (f ? `${f.code} ${f.about}` : []));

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
  "Word's bullets": "\uf0b7\tcat\n\uf0b7\tdog\n\uf0b7\tguinea pig\n\uf0b7\towl",
  "Word's numbers": "1.\tcat\n2.\tdog\n3.\tguinea pig\n4.\towl",
  quoted: '"cat"\n"dog"\n"guinea pig"\n“owl”',
  "a line break in a cell": 'cat\tgato\ndog\tperro\n"guinea\r\npig"\tcobaya\nowl\tbúho',
  "a code fence": "```text\ncat\ndog\nguinea pig\nowl\n```",
  "a heading": "Pets:\ncat\ndog\nguinea pig\nowl",
  "a title above bullets": "Pets\n- cat\n- dog\n- guinea pig\n- owl",
  "two columns": "cat\tgato\ndog\tperro\nguinea pig\tcobaya\nowl\tbúho",
  "two columns as CSV": "cat,gato\ndog,perro\nguinea pig,cobaya\nowl,búho\n,\n",
  "a heading on each page":
    "English\tSpanish\ncat\tgato\ndog\tperro\n\nEnglish\tSpanish\nguinea pig\tcobaya\nowl\tbúho",
  "a heading of her own on each page":
    "Pet,Mascota\ncat,gato\ndog,perro\nPet,Mascota\nguinea pig,cobaya\nowl,búho",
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
    ["-ing", "7 up", "E. coli", "1.5", "T-shirt", "I ❤️ you", "a<b"],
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

/** Each gives the words rot, blau, grün and gelb, with their meanings. */
const PAIRED = {
  "a column of topics with empty cells":
    "Warm\trot\tred\n\tblau\tblue\nCool\tgrün\tgreen\n\tgelb\tyellow",
  "a column of topics that repeat": "a,rot,red\na,blau,blue\na,grün,green\nb,gelb,yellow",
  "a column that is often empty": "rot,r,red\nblau,,blue\ngrün,g,green\ngelb,y,yellow",
  "a flashcard export's header":
    "#separator:tab\n#html:false\n#tags column:3\nrot\tred\tc\nblau\tblue\tc\ngrün\tgreen\tc\ngelb\tyellow\tc\n",
  "Markdown emphasis": "* **rot** — red\n* __blau__ — blue\n* *grün* — green\n* `gelb` — yellow",
  "a title": "My colours\nrot - red\nblau - blue\ngrün - green\ngelb - yellow",
  "uneven spaces": "rot - red\nblau- blue\ngrün -green\ngelb  -  yellow",
  "a Markdown table":
    "| Eins | Zwei |\n|:--|---:|\n| rot | red |\n| blau | blue |\n| grün | green |\n| gelb | yellow |",
  "a header of languages": "German\tEnglish\nrot\tred\nblau\tblue\ngrün\tgreen\ngelb\tyellow",
  "a header of column names": "Word;Meaning\nrot;red\nblau;blue\ngrün;green\ngelb;yellow",
  "a numbered column": "No.\tA\tB\n1\trot\tred\n2\tblau\tblue\n3\tgrün\tgreen\n4\tgelb\tyellow",
  "numbered lines": "1. rot = red\n2. blau = blue\n3. grün = green\n4. gelb = yellow",
  "rows between semicolons": "rot,red;blau,blue;grün,green;gelb,yellow",
  "rows between commas": "rot - red, blau - blue, grün - green, gelb - yellow",
  "columns lined up with spaces": "rot    red\nblau   blue\ngrün   green\ngelb   yellow",
  "rows of tabs between semicolons": "rot\tred;blau\tblue;grün\tgreen;gelb\tyellow;",
  "typed arrows": "rot -> red\nblau->blue\ngrün <-> green\ngelb --> yellow",
  "double arrows and wide signs": "rot => red\nblau=>blue\ngrün＝green\ngelb = yellow",
  "long dashes": "rot -- red\nblau—blue\ngrün——green\ngelb→yellow",
  "a flashcard export's own columns":
    "#guid column:1\n#deck column:2\nx$3\tA\trot\tred\nq9{\tB\tblau\tblue\nL0!\tC\tgrün\tgreen\nz8~\tD\tgelb\tyellow",
  "a header in German": "Wort;Bedeutung\nrot;red\nblau;blue\ngrün;green\ngelb;yellow",
  "a header in Arabic": "الكلمة\tالمعنى\nrot\tred\nblau\tblue\ngrün\tgreen\ngelb\tyellow",
  "Arabic letters that count": "أ) rot = red\nب) blau = blue\nج) grün = green\nد) gelb = yellow",
  "an empty first column": "\trot\tred\n\tblau\tblue\n\tgrün\tgreen\n\tgelb\tyellow",
};
for (const [name, text] of Object.entries(PAIRED)) {
  test(`pairs with ${name}`, () => {
    assert.equal(read(text), "rot|blau|grün|gelb");
    assert.equal(matches(pasted(text)), "red|blue|green|yellow");
    assert.ok(readDraft(pasted(text)).ready);
  });
}

test("titles and headers stay in the grid, left out, and name the deck and its languages", () => {
  const draft = pasted(`Unit 2\t\n${PAIRED["a header of languages"]}`);
  assert.deepEqual(leftOut(draft), ["Unit 2", "German"]);
  assert.deepEqual([titleOf(draft), draft.language, draft.matchLanguage], ["Unit 2", "de", "en"]);
  assert.equal(titleOf(pasted(PAIRED["a title"])), "My colours");
  const exported = pasted(PAIRED["a flashcard export's header"]);
  assert.deepEqual(leftOut(exported), []);
  const labelled = "List 9: rain, pain, tail, mail";
  assert.deepEqual([titleOf(pasted(labelled)), read(labelled)], ["List 9", "rain|pain|tail|mail"]);
});

test("a deck about languages has no header", () => {
  const text = "German,Deutsch\nFrench,français\nSpanish,español\nItalian,italiano";
  assert.equal(read(text), "German|French|Spanish|Italian");
});

test("a row that lacks its match is marked, and no other row is touched", () => {
  const rows = ["eins\tone", "zwei\ttwo", "drei\tthree", "vier\tfour", "sechs\tsix"];
  for (const odd of ["fünf\t", "fünf"]) {
    for (const at of [1, 4, 5]) {
      const draft = pasted(rows.toSpliced(at, 0, odd).join("\n"));
      assert.deepEqual([leftOut(draft), marked(draft)], [[], ["noMatch fünf"]]);
    }
  }
  assert.deepEqual(marked(pasted([...rows, "\tfive"].join("\n"))), ["noWord five"]);
});

test("one separator holds for the whole list, and can be changed", () => {
  const meanings = "alt - old, aged\nneu - new, fresh\nkalt - cold, cool\nnass - wet";
  assert.equal(matches(pasted(meanings)), "old, aged|new, fresh|cold, cool|wet");
  assert.equal(matches(pasted("der|die\tthe\nein\ta\nund\tand\nmit\twith")), "the|a|and|with");
  assert.equal(matches(pasted("1/2;0,5\n1/4;0,25\n1/5;0,2\n3/4;0,75")), "0,5|0,25|0,2|0,75");
  assert.equal(read(meanings, "lines"), meanings.replaceAll("\n", "|"));
  assert.equal(read("a,b\nc,d\ne,f\ng,h", "runs"), "a|b|c|d|e|f|g|h");
});

test("sums stay whole, and their results are matches", () => {
  const sums = ["12 - 5", "10 - 2", "7 - 6", "9 - 3"];
  assert.equal(read(sums.join("\n")), sums.join("|"));
  const solved = "12 - 5 = 7\n10 - 2 = 8\n7 - 6 = 1\n9 - 3 = 6";
  assert.deepEqual([read(solved), matches(pasted(solved))], [sums.join("|"), "7|8|1|6"]);
  assert.equal(read("a - b\nc - d\n12 - 4 - 8\ne - f"), "a|c|12 - 4|e");
  assert.equal(matches(pasted("1\t9\n2\t8\n3\t7\n4\t6")), "9|8|7|6");
  assert.equal(read("1+1 - 2\n2+2 - 4\n3+3 - 6\n4+4 - 8", "split"), "1+1|2+2|3+3|4+4");
});

test("a number keeps its comma, and a division its colon", () => {
  for (const words of [
    ["1,50 €", "2,20 €", "0,99 €", "3,00 €"],
    ["1,000", "2,500", "10,000", "1,000,000"],
    ["12 : 4", "20 : 5", "10 : 2", "18 : 3"],
  ]) {
    assert.equal(read(words.join("\n")), words.join("|"));
  }
  assert.equal(read("1,2,3,4"), "1|2|3|4");
  assert.equal(matches(pasted("7+3,10\n1 + 1,2\n1/2,50%\n2x3,6")), "10|2|50%|6");
});

test("a bare comma between digits is a decimal's only where the page's language has those", () => {
  const list = "7,3\n6,4\n8,2\n9,1";
  useMessages("de", {});
  assert.equal(read(list), "7,3|6,4|8,2|9,1");
  assert.equal(matches(pasted(list, "split")), "3|4|2|1");
  assert.equal(read("0,5; 1,5; 2,5; 3,5"), "0,5|1,5|2,5|3,5");
  assert.equal(read("0,5, 1,5, 2,5, 3,5"), "0,5|1,5|2,5|3,5");
  useMessages("en", {});
  assert.equal(matches(pasted(list)), "3|4|2|1");
});

test("numbers that happen to count stay, if the matches need them", () => {
  assert.equal(read("1 m = 100 cm\n2 km = 2000 m\n3 h = 180 min"), "1 m|2 km|3 h");
  assert.equal(matches(pasted("1 = eins\n2 = zwei\n3 = drei\n4 = vier")), "eins|zwei|drei|vier");
});

test("the dash of an ending stays in its word", () => {
  const draft = pasted("Hund, -e - dog\nKatze, -n - cat\nEin- und Ausgang - door\nKuh -cow");
  assert.equal(cardsOf(draft).map(shown).join("|"), "Hund, -e|Katze, -n|Ein- und Ausgang|Kuh");
  assert.equal(matches(draft), "dog|cat|door|cow");
});

test("a worksheet's gaps are neither matches nor a title, and stay in a sentence", () => {
  const draft = pasted("Name ______\nSums\n1. 7+3 = ___\n2. 9+4 = ___\n3. 8+1 = …\n4. 6+6 = ....");
  assert.deepEqual([titleOf(draft), matches(draft), readDraft(draft).ready], ["Sums", "", true]);
  assert.equal(read("I ______ tea\nyou ______"), "I ______ tea|you ______");
});

test("numbers go only if they count the rows", () => {
  const dates = ["2. Februar", "9. April", "17. Juni", "31. Oktober"];
  assert.equal(read(dates.join("\n")), dates.join("|"));
  assert.equal(read("1. a1     3. c1\n2. b1     4. d1"), "a1|c1|b1|d1");
  assert.equal(read("1. rain   4. sail\n2. pain   5. nail\n3. tail"), "rain|sail|pain|nail|tail");
  for (const markers of ["a) b) c) d)", "- - - -", "i. ii. iii. iv.", "9. 10. 11. 12."]) {
    const lines = markers.split(" ").map((marker, at) => `${marker}\t${["w", "x", "y", "z"][at]}o`);
    assert.equal(read(lines.join("\n")), "wo|xo|yo|zo", markers);
  }
});

test("abbreviations keep their stops", () => {
  assert.equal(read("Jan., Feb., Aug., Oct."), "Jan.|Feb.|Aug.|Oct.");
});

test("any column can be the word, the match or the picture", () => {
  const rows = ["日\tnichi\thi\t☀️\tsun", "月\tgetsu\ttsuki\t🌙\tmoon", "火\tka\tho\t🔥\tfire"];
  const draft = pasted([...rows, "水\tsui\tmizu\t💧\twater"].join("\n"), "firstTwo");
  assert.deepEqual(draft.roles, ["word", "match", "unused", "picture", "unused"]);
  assert.equal(matches(setRole(draft, 4, "match")), "sun|moon|fire|water");
  assert.equal(matches(setRole(draft, 3, "match")), "☀️|🌙|🔥|💧");
  assert.equal(shown(cardsOf(setRole(draft, 4, "word"))[1]), "moon=🌙");
  assert.equal(readDraft(setRole(draft, 2, "anotherMatch")).bookSize, "family");
  assert.equal(setRole(draft, 0, "unused").roles.indexOf("word"), 1);
});

test("a long list is kept whole with its first 200 rows used, up to a limit", () => {
  const list = (length) => Array.from({ length }, (_, at) => `word${at}`).join("\n");
  const draft = pasted(list(LIST_LIMITS.rows));
  assert.deepEqual([draft.rows.length, cardsOf(draft).length], [LIST_LIMITS.rows, 200]);
  assert.equal(readList(list(LIST_LIMITS.rows + 1)), null);
  assert.equal(readList("a\n".repeat(1e6)), null);
  assert.equal(readList(`${"a\t".repeat(21)}\n`.repeat(4)), null);
});

test("text with nothing in it has no rows", () => {
  for (const text of ["", " \n\t\n", ",,\n,", '""']) assert.deepEqual(readList(text), []);
});

/** A reading's cards, as "heading: word / match | …". */
const written = (reading) =>
  cardsOf(draftOf(reading))
    .map(
      (card) =>
        (card.heading ? `${card.heading}: ` : "") +
        facesOfCard(card)
          .map(({ word, picture }) => word ?? picture)
          .join(" / "),
    )
    .join(" | ");

/** Each list with the cards that it gives at once. */
const AT_ONCE = [
  ["1st one\n2nd one\n3rd one\n4th one", "1st one | 2nd one | 3rd one | 4th one"],
  ["1 x 2 = 2\t1 x 3 = 3\n2 x 2 = 4\t2 x 3 = 6", "1 x 2 / 2 | 1 x 3 / 3 | 2 x 2 / 4 | 2 x 3 / 6"],
  ["big vs. small\nhot vs. cold\nup vs. down", "big / small | hot / cold | up / down"],
  ["cat · dog · owl · bee", "cat | dog | owl | bee"],
  ["Pets\n\ncat, dog, owl, bee", "cat | dog | owl | bee"],
  [
    "2 x 8 = 16\n3 x 8 = 24\n4 x 8 = 32\n5 x 8 = 40",
    "2 x 8 / 16 | 3 x 8 / 24 | 4 x 8 / 32 | 5 x 8 / 40",
  ],
  ["1 x 9\t9\n2 x 7\t14\n3 x 5\t15\n4 x 3\t12", "1 x 9 / 9 | 2 x 7 / 14 | 3 x 5 / 15 | 4 x 3 / 12"],
  ["1 x 9\n2 x 7\n3 x 5\n4 x 3", "1 x 9 | 2 x 7 | 3 x 5 | 4 x 3"],
  ["1) 6 x 2\n2) 7 x 2\n3) 8 x 2\n4) 9 x 2", "6 x 2 | 7 x 2 | 8 x 2 | 9 x 2"],
  ["5 Euro\n6 Cent\n7 Meter\n8 Liter", "5 Euro | 6 Cent | 7 Meter | 8 Liter"],
  [
    "21 - vingt et un\n22 - vingt-deux\n23 - vingt-trois\n24 - vingt-quatre",
    "21 / vingt et un | 22 / vingt-deux | 23 / vingt-trois | 24 / vingt-quatre",
  ],
  [
    "-ful\tfull of\n-less\twithout\n-er\tone who\n-ly\tin a way",
    "-ful / full of | -less / without | -er / one who | -ly / in a way",
  ],
  [
    "-ful - full of\n-less - without\n-er - one who\n-ly - in a way",
    "-ful / full of | -less / without | -er / one who | -ly / in a way",
  ],
  [
    "un-\tnot\nre-\tagain\npre-\tbefore\nmis-\twrongly",
    "un- / not | re- / again | pre- / before | mis- / wrongly",
  ],
  ["-at\n-an\n-ig\n-op", "-at | -an | -ig | -op"],
  [
    "Percent,Fraction\n50%,1/2\n25%,1/4\n10%,1/10\n75%,3/4",
    "50% / 1/2 | 25% / 1/4 | 10% / 1/10 | 75% / 3/4",
  ],
  [
    "Singular\tPlural\nman\tmen\nfoot\tfeet\nox\toxen\nmouse\tmice",
    "man / men | foot / feet | ox / oxen | mouse / mice",
  ],
  [
    "French\tSounds like\tEnglish\nlait\tlay\tmilk\npain\tpan\tbread\neau\toh\twater\nriz\tree\trice",
    "lait / milk | pain / bread | eau / water | riz / rice",
  ],
  ["A\ta\tE\te\nB\tb\tF\tf", "A / a | B / b | E / e | F / f"],
  ["1\tone\t4\tfour\n2\ttwo\t5\tfive\n3\tthree\t\t", "one | two | three | four | five"],
  ["hot/cold\nup/down\nbig / small\nwet/dry", "hot / cold | up / down | big / small | wet / dry"],
  [
    "sol (sun)\nluna (moon)\nmar (sea)\nrío (river)",
    "sol / sun | luna / moon | mar / sea | río / river",
  ],
  ["chat (m.)\nrue (f.)\nlit (m.)\nmer (f.)", "chat (m.) | rue (f.) | lit (m.) | mer (f.)"],
  ["1/2\n1/3\n3/4\n2/5", "1/2 | 1/3 | 3/4 | 2/5"],
  ["hot-cold\nup-down\nbig-small\nwet-dry", "hot / cold | up / down | big / small | wet / dry"],
  [
    "ice cream 冰淇淋\nmilk牛奶\ntea 茶\nT-shirt 衣服",
    "ice cream / 冰淇淋 | milk / 牛奶 | tea / 茶 | T-shirt / 衣服",
  ],
  [
    "1. قلم pen\n2. كتاب book\n3. باب door\n4. صباح الخير good morning",
    "قلم / pen | كتاب / book | باب / door | صباح الخير / good morning",
  ],
  [
    "дом house\nкот cat\nлес forest\nмир world",
    "дом / house | кот / cat | лес / forest | мир / world",
  ],
  [
    "der Hund\ndog\n\ndie Kuh\ncow\n\ndas Huhn\nhen\n\ndie Ente\nduck",
    "der Hund / dog | die Kuh / cow | das Huhn / hen | die Ente / duck",
  ],
  ["猫\ncat\n狗\ndog\n鱼\nfish\n鸟\nbird", "猫 / cat | 狗 / dog | 鱼 / fish | 鸟 / bird"],
  ["Phase 3: ch, sh, th\nPhase 4: st, nd, mp", "ch | sh | th | st | nd | mp"],
  [
    "go, went, gone\nsee, saw, seen\ncut, cut, cut\ndo, did, done",
    "go / went / gone | see / saw / seen | cut / cut / cut | do / did / done",
  ],
  [
    "go - went - gone\nsee - saw - seen\ncut - cut - cut\ndo - did - done",
    "go / went / gone | see / saw / seen | cut / cut / cut | do / did / done",
  ],
  [
    "big: huge, vast, giant\nsad: blue, low, glum\nhot: warm, fiery, baking\nwet: damp, moist, soggy",
    "big / huge / vast / giant | sad / blue / low / glum | hot / warm / fiery / baking | wet / damp / moist / soggy",
  ],
  [
    "Fruit: fig, pear, plum\nPets: cat, dog, fish\nToys: ball, kite, doll\nTrees: oak, ash, elm",
    "Fruit: fig / pear / plum | Pets: cat / dog / fish | Toys: ball / kite / doll | Trees: oak / ash / elm",
  ],
  [
    "Obst: Feige, Birne und Kiwi\nTiere: Hund, Kuh und Maus\nFarben: Rot, Blau und Gelb",
    "Obst: Feige / Birne / Kiwi | Tiere: Hund / Kuh / Maus | Farben: Rot / Blau / Gelb",
  ],
  [
    "水果：桃、梨、杏\n动物：猫、狗、鱼\n颜色：红、蓝、绿",
    "水果: 桃 / 梨 / 杏 | 动物: 猫 / 狗 / 鱼 | 颜色: 红 / 蓝 / 绿",
  ],
  ["Letters\nA\tB\tC\tD\na\tb\tc\td", "A / a | B / b | C / c | D / d"],
  [
    "Family name\tGerman\t\t\nObst\tFeige\tBirne\tKiwi\nTiere\tHund\tKuh\tMaus",
    "Obst: Feige / Birne / Kiwi | Tiere: Hund / Kuh / Maus",
  ],
  ["Autumn term list 2\n\nknock\nknee\nknow\nknit", "knock | knee | know | knit"],
  ["Spelling words\nknock\nknee\nknow\nknit", "knock | knee | know | knit"],
  ["I\nthe\nand\nto", "I | the | and | to"],
  ["Doubles,\n,\n2+2,4\n3+3,6\n4+4,8\n5+5,10", "2+2 / 4 | 3+3 / 6 | 4+4 / 8 | 5+5 / 10"],
  ["9 + 1 = ?\n9 + 2 = ?\n9 + 3 = ?\n9 + 4 = ?", "9 + 1 | 9 + 2 | 9 + 3 | 9 + 4"],
  [
    "#\tSum\tTotal\n1\t2+3\t5\n2\t4+4\t8\n3\t1+6\t7\n4\t5+4\t9",
    "2+3 / 5 | 4+4 / 8 | 1+6 / 7 | 5+4 / 9",
  ],
  ["red, green, blue and pink.", "red | green | blue | pink"],
  ["red, green, blue, and pink", "red | green | blue | pink"],
  ["rot, grün, blau und rosa", "rot | grün | blau | rosa"],
  ["hot dog, pie, soup, fish and chips", "hot dog | pie | soup | fish and chips"],
  [
    "7+3=10\n6+4=10\n5+5=10\n2+2=4\n3+1=4\n1+1=2\n3+3=6\n8+2=10",
    "7+3 / 10 | 6+4 / 10 | 5+5 / 10 | 2+2 / 4 | 3+1 / 4 | 1+1 / 2 | 3+3 / 6 | 8+2 / 10",
  ],
  [
    "run\tverb\tcorrer\tI run to school every single morning.\ncat\tnoun\tgato\tThe cat sat on the mat all day long.\neat\tverb\tcomer\tWe eat our dinner at six in the evening.\ndog\tnoun\tperro\tThe dog barks whenever the post comes.",
    "run / correr | cat / gato | eat / comer | dog / perro",
  ],
];
for (const [text, cards] of AT_ONCE) {
  test(`at once: ${cards}`, () => assert.equal(written(readList(text)[0]), cards));
}

/** Each list with cards that one of its other readings gives. */
const ONE_TAP = [
  ["Yes, please\nNo, thanks\nHello\nGood, you?", "Yes, please | No, thanks | Hello | Good, you?"],
  ["1 - uno\n2 - due\n3 - tre\n4 - quattro", "1 / uno | 2 / due | 3 / tre | 4 / quattro"],
  ["1 uno\n2 due\n3 tre\n4 quattro", "1 / uno | 2 / due | 3 / tre | 4 / quattro"],
  ["1 apple\n2 pears\n3 plums\n4 figs", "1 apple | 2 pears | 3 plums | 4 figs"],
  ["1. Mai\n2. Juni\n3. Juli\n4. März", "1. Mai | 2. Juni | 3. Juli | 4. März"],
  ["-cat\n-dog\n-owl\n-bee", "cat | dog | owl | bee"],
  [
    "Country\tCapital\nPeru\tLima\nItaly\tRome\nMali\tBamako\nCuba\tHavana",
    "Peru / Lima | Italy / Rome | Mali / Bamako | Cuba / Havana",
  ],
  [
    "Monday\tMontag\ncat\tKatze\ndog\tHund\nowl\tEule",
    "Monday / Montag | cat / Katze | dog / Hund | owl / Eule",
  ],
  ["Pets\ncat\ndog\nowl\nbee", "cat | dog | owl | bee"],
  [
    "sh\tship\tch\tchip\nth\tthin\tng\tring\nai\train\tee\tfeet",
    "sh / ship | th / thin | ai / rain | ch / chip | ng / ring | ee / feet",
  ],
  [
    "猫\tmāo\tcat\n狗\tgǒu\tdog\n鱼\tyú\tfish\n鸟\tniǎo\tbird",
    "猫 / cat | 狗 / dog | 鱼 / fish | 鸟 / bird",
  ],
  ["the\tof\tand\na\tto\tin\nis\tyou\tthat", "the | of | and | a | to | in | is | you | that"],
  ["the of and\na to in\nis you that", "the | of | and | a | to | in | is | you | that"],
  [
    "go went gone\nsee saw seen\neat ate eaten\ndo did done",
    "go / went / gone | see / saw / seen | eat / ate / eaten | do / did / done",
  ],
  ["sol sun\nluna moon\nmar sea\nrío river", "sol / sun | luna / moon | mar / sea | río / river"],
  [
    "sol\nsun\nluna\nmoon\nmar\nsea\nrío\nriver",
    "sol / sun | luna / moon | mar / sea | río / river",
  ],
  ["he/she\nhis/her\nand/or\nyes/no", "he/she | his/her | and/or | yes/no"],
  [
    "Set 1: s, a, t\nSet 2: p, i, n\nSet 3: m, d, g\nSet 4: o, c, k",
    "s | a | t | p | i | n | m | d | g | o | c | k",
  ],
  [
    "Bun,Mum,Dad,Son\nBone,Mum,Dad,Son\nChip,Mum,Dad,Son\nDose,Mum,Dad,Son",
    "Bun: Mum / Dad / Son | Bone: Mum / Dad / Son | Chip: Mum / Dad / Son | Dose: Mum / Dad / Son",
  ],
  ["pie, soup, rice, fish and chips", "pie | soup | rice | fish and chips"],
];
for (const [text, cards] of ONE_TAP) {
  test(`in one tap: ${cards}`, () => {
    const offered = readList(text).map(written);
    assert.ok(offered.includes(cards), offered.join("\n"));
  });
}

test("every letter and digit of a list is in the grid of its every reading", () => {
  const letters = (text) =>
    [...text.replace(/\b(?:and|und|vs)\b/g, "").matchAll(/[\p{L}\p{N}]/gu)].sort().join("");
  for (const [text] of [...AT_ONCE, ...ONE_TAP]) {
    for (const { name, rows } of readList(text)) {
      const kept = rows.flatMap(({ cells }) => cells.map(({ word }) => word)).join(" ");
      assert.equal(letters(kept), letters(text), `${name} of ${text}`);
    }
  }
});

test("named families and pairs in two rows are among the three readings that are shown", () => {
  const pairs = "sol / sun | luna / moon | mar / sea | río / river";
  const cases = [
    ["sol\tluna\tmar\trío\nsun\tmoon\tsea\triver", pairs],
    ["sol, luna, mar, río\nsun, moon, sea, river", pairs],
    [
      "pets: cat, dog, hen\ntoys: top, kite, doll\ntrees: oak, ash, elm",
      "pets: cat / dog / hen | toys: top / kite / doll | trees: oak / ash / elm",
    ],
  ];
  for (const [text, cards] of cases) {
    const shown = readList(text)
      .filter(({ odds }) => odds >= 0.5)
      .slice(0, 3);
    assert.ok(shown.map(written).includes(cards), text);
  }
});

test("two rows of pairs may be longer than a list may be wide", () => {
  const numbers = Array.from({ length: 30 }, (_, at) => at + 1);
  const text = [numbers.map((n) => `${n}+${n}`), numbers.map((n) => 2 * n)].map((row) =>
    row.join("\t"),
  );
  assert.equal(matches(pasted(text.join("\n"))), numbers.map((n) => 2 * n).join("|"));
});

test("a plain list asks nothing, and a doubtful one does", () => {
  const likely = (text) => readList(text).flatMap((one) => (one.odds >= 0.5 ? one.name : []));
  assert.deepEqual(likely("sun\nsock\nsoap\nseal\nsix\nsaw\nsand\nsoup"), ["words"]);
  assert.deepEqual(likely(PAIRED["numbered lines"]), ["pairs"]);
  assert.deepEqual(likely("hot/cold\nup/down\nin/out\nwet/dry"), ["pairs", "lines"]);
  assert.deepEqual(likely("Pets\ncat\ndog\nowl\nbee"), ["words", "heading"]);
});
