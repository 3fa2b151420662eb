import assert from "node:assert/strict";
import { test } from "node:test";
import { findLessonCode } from "../../../frontend/js/game/ids.js";
import { longestWait, swapped } from "../../../frontend/js/screens/class/tables.js";

test("a lesson's code is found as it is typed, pasted or wrapped", () => {
  const ways = [
    " bcd 234 ",
    "BCD-234",
    "ＢＣＤ２３４",
    "ВСD٢٣٤",
    "https://fish.example/#lesson=BCD234",
    "Join us: https://fish.example/?lesson=bcd234.",
    "https://wrap.example/?to=https%3A%2F%2Ffish.example%2F%3Flesson%3DBCD234&x=1",
  ];
  assert.deepEqual(ways.map(findLessonCode), Array(ways.length).fill("BCD234"));
  for (const other of ["", "BCD23", "BCD23-4FGHJ", "https://fish.example/?game=BCD234FGHJ"]) {
    assert.equal(findLessonCode(other), null);
  }
});

test("pupils swap their seats with those who share their device, and the rest stay", () => {
  const after = (some, others) => JSON.stringify(swapped([[1, 2, 3], [4]], some, others));
  assert.equal(after([1], [4]), "[[4,2,3],[1]]");
  assert.equal(after([3, 1], [4]), "[[2,4],[3,1]]");
  assert.equal(after([3, 1], [1, 3]), "[[1,2,3],[4]]");
});

test("the board names the longest wait, once it is more than a moment's thought", () => {
  const tables = [
    { waiting_for: 1, waiting_seconds: 2 },
    { waiting_for: null, waiting_seconds: null },
    { waiting_for: 5, waiting_seconds: 7.5 },
  ];
  assert.equal(longestWait(tables, 1), undefined);
  assert.deepEqual(longestWait(tables, 10), { table: tables[2], seconds: 17 });
});
