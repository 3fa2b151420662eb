import assert from "node:assert/strict";
import { test } from "node:test";
import { rowsAsText } from "../../../frontend/js/parts/list-markup.js";
import { cellText, readersLocale } from "../../../frontend/js/screens/decks/cell-text.js";
import { readList } from "../../../frontend/js/screens/decks/list/read.js";
import { speak } from "../support.js";

const MARCH_3 = 46449;

/** Each case is a value, its format, the text, and any language that the format names. */
function check(readers, cases) {
  speak(readers.slice(0, 2));
  for (const [value, format, shown, language = null] of cases) {
    assert.equal(cellText({ value, format, language }, readers).replace(/\s/g, " "), shown, format);
  }
}

test("a number reads as it is shown", () => {
  check("en-US", [
    [0.1 + 0.2, "General", "0.3"],
    [123456789012, "General", "123456789012"],
    [1 / 3, "General", "0.333333333"],
    [12, "General", "12"],
    [1e-10, "General", "0.0000000001"],
    [0, '0.00;\\-0.00;_-* "-"??_-', "-"],
    [12, "@", "12"],
    [2.5, "0", "3"],
    [0.5, "0%", "50%"],
    [0.125, "0.00%", "12.50%"],
    [0.75, "# ?/?", "3/4"],
    [-1.5, "#\\ ?/?", "-1 1/2"],
    [2, "# ?/?", "2"],
    [5 / 12, "# ??/??", "5/12"],
    [0.5, "?/8", "4/8"],
    [7, "000", "007"],
    [5551234, "000\\-0000", "555-1234"],
    [12345, "0.00E+00", "1.23E+04"],
    [1234567, "#,##0", "1,234,567"],
    [2.5, '"£"#,##0.00;[Red]\\-"£"#,##0.00', "£2.50"],
    [-3, "0;\\(0\\)", "(3)"],
    [0, '0;-0;"nil"', "nil"],
    [2.5, "#,##0.00\\ [$€-407]", "2.50 €"],
    [30, '0" metres"', "30 metres"],
    [1.01, "0\\٫00", "1.01"],
  ]);
});

test("a date or a time reads as it is shown", () => {
  check("en-GB", [
    [MARCH_3, "d-mmm", "3 Mar"],
    [MARCH_3 + 1, "mm-dd-yy", "04/03/2027"],
    [MARCH_3 + 1, "m/d", "3/4"],
    [MARCH_3, "dd\\.mm\\.yyyy", "03.03.2027"],
    [-40345, "d\\ mmmm\\ yyyy", "14 July 1789"],
    [905 / 1440, "h:mm AM/PM", "3:05 pm"],
    [570 / 1440, "hh:mm", "09:30"],
    [5 / 1440, "mm:ss", "05:00"],
    [1.5, "[h]:mm", "36:00"],
  ]);
});

test("the reader's language decides, unless the format names one", () => {
  check("de-DE", [
    [0.5, "General", "0,5"],
    [1000, "#,##0", "1.000"],
    [1.5, 'General" m"', "1,5 m"],
    [true, "General", "WAHR"],
    [MARCH_3, "d-mmm", "3. März"],
    [MARCH_3, "d/\\ mmmm;@", "3. März"],
    [MARCH_3, "mm-dd-yy", "03.03.2027"],
    [MARCH_3, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "Mittwoch, 3. März 2027"],
    [MARCH_3, "[$-40C]dddd\\ d\\ mmmm", "mercredi 3 mars", "fr-FR"],
    [MARCH_3, "[$-419]d\\ mmmm", "3 марта", "ru-RU"],
    [MARCH_3, "[$-1060401]B2d\\ mmmm\\ yyyy", "25 رمضان 1448", "ar-SA-u-ca-islamic-tbla"],
    [12, "[$-2000000]0", "١٢", "ar-u-nu-arab"],
  ]);
  check("es-MX", [[0.5, "General", "0.5"]]);
});

test("the reader is the page's language in the browser's region, or one that the page lacks", () => {
  speak("de");
  assert.equal(readersLocale(["en-US", "de-CH"]), "de-CH");
  assert.equal(readersLocale(["en-US"]), "de");
  speak("en");
  assert.equal(readersLocale(["nl-NL", "en"]), "nl-NL");
});

test("a cell's decimal comma is no separator, whatever the page's language", () => {
  speak("en");
  const numbers = ["0,5", "1,25", "2,75", "1.000,5"];
  const [{ rows }] = readList(rowsAsText(numbers.map((one) => [one])));
  assert.deepEqual(
    rows.map(({ cells }) => cells.map(({ word }) => word).join("|")),
    numbers,
  );
});
