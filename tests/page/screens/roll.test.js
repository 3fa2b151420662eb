import assert from "node:assert/strict";
import { test } from "node:test";
import { entriesOf, readRoll } from "../../../frontend/js/screens/class/names.js";

/** The entries of one kind, by the names that they would get. */
const named = (roll, kind = "new", onRoll = []) =>
  entriesOf(roll, onRoll)
    .filter((one) => one.kind === kind)
    .map(({ name }) => name);

const NAMES = ["Ada Lovelace", "Zoë", "李明"];

test("a pasted roll gives its names, however the list was made", () => {
  const lists = [
    "Ada Lovelace\nZoë\n李明",
    "\r\n  Ada  Lovelace \r\n\r\nZoë\r\n李明\r\n",
    "1. Ada Lovelace\n2) Zoë\n3、李明",
    "1 Ada Lovelace\n2 Zoë\n3 李明",
    "• Ada Lovelace\n- Zoë\n* 李明\n---",
    "1\tAda\tLovelace\n2\tZoë\t\n3\t李明\t",
    "Ada;Lovelace\nZoë;\n李明;",
    "Ada,Lovelace\nZoë,\n李明",
    '"Ada","Lovelace"\n"Zoë",""\n"李明"',
    '"Ada Lovelace"\nZoë,\n李明',
    "Ada Lovelace, Zoë，李明",
    "Ada Lovelace, Zoë and 李明",
    "1. Ada Lovelace 2. Zoë 3. 李明",
    "Ada Lovelace\tf\t3b\t1.2.2019\nZoë\tf\t3b\t4.5.2019\n李明\tm\t3b\t6.7.2018",
  ];
  for (const list of lists) {
    assert.deepEqual(named(readRoll(list)), NAMES, list);
    assert.deepEqual(named(readRoll(list), "heading"), [], list);
  }
  for (const names of [["Lovelace, Ada", "Sam 2"], ["S01", "S02"], ["A. Li", "B. Roy"], ["Mia"]]) {
    assert.deepEqual(named(readRoll(names.join("\n"))), names);
  }
});

test("a title or a heading is set aside, where she can still tick it", () => {
  const list = NAMES.join("\n");
  const titles = [
    "Name",
    "Class 3b",
    "3b",
    "Mrs Roy’s class",
    "Frau Roy",
    "Klassenliste",
    "Nom et prénom",
    "三年级二班",
    "الاسم",
  ];
  const cases = [
    ...titles.map((title) => [`${title}\n${list}`, [title]]),
    [`Robins\n\n${list}`, ["Robins"]],
    [`Robins\nName\n${list}\nTotal: 3`, ["Robins", "Name", "Total: 3"]],
    [`Class 3b: ${NAMES.join(", ")}`, ["Class 3b:"]],
    [
      "3b\nNr.;Vorname;Nachname;Ort\n1;Ada;Lovelace;Ulm\n2;Zoë;;Kiel\n3;李明;;Hof",
      ["3b", "Nr. Vorname Nachname Ort"],
    ],
  ];
  for (const [text, headings] of cases) {
    assert.deepEqual(named(readRoll(text)), NAMES, text);
    assert.deepEqual(named(readRoll(text), "heading"), headings, text);
  }
});

test("a child whose name is like a heading is a pupil, and so are those above her", () => {
  for (const names of [
    ["Ada", "Aluna", "Calliste", "Anna Herr", "Sam B. 2"],
    ["علي", "طالب", "صفْوان", "نور"],
    ["Childs, Emma", "Fox, Tom", "Li, Ada"],
    ["Bell, Al", "Child, Emma", "Fox, Tom", "Li, Ada"],
    ["Al\tBell", "Anna\tKind", "Tom\tFox", "Ada\tLi"],
  ]) {
    const spaced = names.map((name) => name.replace("\t", " "));
    assert.deepEqual(named(readRoll(names.join("\n"))), spaced);
  }
});

test("she can leave a column out, or take each cell as a pupil", () => {
  const roll = readRoll("Lovelace, Ada\nCurie, Marie");
  assert.deepEqual(named({ ...roll, eachCell: true }), ["Lovelace", "Ada", "Curie", "Marie"]);
  roll.columns[0].used = false;
  assert.deepEqual(named(roll), ["Ada", "Marie"]);
});

test("a roll that is pasted again adds nobody, and offers each as another child", () => {
  const list = "Mia\nTom\nMia\nAda";
  const first = named(readRoll(list));
  assert.deepEqual(first, ["Mia", "Tom", "Mia 2", "Ada"]);
  assert.deepEqual(named(readRoll(list), "new", first), []);
  assert.deepEqual(named(readRoll("mia\nBen"), "new", first), ["Ben"]);
  assert.deepEqual(named(readRoll("mia\nBen"), "known", first), ["mia 3"]);
  assert.deepEqual(named(readRoll(`${list}\nMia`), "new", first), ["Mia 3"]);
  assert.deepEqual(named(readRoll([...NAMES, ...NAMES].join("\n"))), NAMES);
});
