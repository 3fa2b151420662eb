// The checks that hold the page's code to its layout and its oldest browsers.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { checkScripts, checkStyles } from "../../scripts/check-browsers.js";
import { objection } from "../../scripts/check-imports.js";

test("modules with no DOM work import where there is no DOM", async () => {
  for (const folder of ["game", "device", "text", "net"]) {
    const place = new URL(`../../frontend/js/${folder}/`, import.meta.url);
    for (const name of readdirSync(place)) {
      assert.ok(Object.keys(await import(new URL(name, place))).length, name);
    }
  }
});

test("an import that runs the wrong way is refused", () => {
  assert.equal(objection("screens/end/end.js", "parts/cards.js"), null);
  assert.ok(objection("screens/end/end.js", "screens/home/home.js"));
  assert.ok(objection("device/stats.js", "ui/dom.js"));
  assert.ok(objection("text/events.js", "net/requests.js"));
  assert.ok(objection("parts/cards.js", "navigation.js"));
});

test("what Safari 15.4 lacks is found", (t) => {
  assert.deepEqual(checkStyles("a:has(b) { --w: 3cqw; height: 1dvh; overflow: clip }"), [
    "cqw",
    "overflow: clip",
  ]);
  const folder = mkdtempSync(join(tmpdir(), "gofish-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "new.js");
  writeFileSync(file, "[1].at(0); [1].toSorted(); AbortSignal.any([]); /(?<=a)b/;");
  const found = checkScripts([file]).map((line) => line.split(": ")[1]);
  assert.deepEqual(found, ["Array.toSorted", "AbortSignal.any", "lookbehind"]);
});
