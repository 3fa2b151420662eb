// Finding a game's id or a lesson's code in whatever a messenger or a person has done to a link or a code.

/** Cyrillic and Greek capitals that are typed for the Latin ones that they look like. */
const [LOOKALIKES, MEANT] = ["АВСЕНКМОРТХУΑΒΕΖΗΚΜΝΟΡΤΧΥ", "ABCEHKMOPTXYABEZHKMNOPTXY"];

/**
 * Undo escapes, however often a redirector has wrapped the link.
 * @param {string} text
 */
const unescaped = (text) =>
  text.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => {
    const code = Number.parseInt(hex, 16);
    return code < 128 ? String.fromCharCode(code) : "";
  });

/** @param {string} text */
const plainly = (text) =>
  unescaped(text)
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** @param {string} text */
const spelled = (text) =>
  [...text.toUpperCase()]
    .map((letter) => MEANT[LOOKALIKES.indexOf(letter)] ?? letter)
    .join("")
    .replace(/[^\dA-Z]/g, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");

/** @param {string} text */
export function findId(text) {
  const plain = plainly(text);
  // Mail writes `=` as `=3D`, and its link guards as `-3D`. An id may begin with 3D too.
  const links = plain.matchAll(/(?:game\s*(?:[=-]3D(?=[\da-z]{10})|=)|\/games\/)([^&#?/]*)/gi);
  const linked = [...links].map((found) => spelled(found[1]).slice(0, 10));
  const codes = plain.match(/\b[\da-z]{5}[\s\p{Pd}]*[\da-z]{5}\b/giu) ?? [];
  const written = /\d|^[^a-z]+$/;
  // Among words, each half of a code stands out by its digits or its capitals.
  const halves = [...plain.matchAll(/\b(?=([\da-z]{5})[\s\p{Pd}]*([\da-z]{5})\b)/giu)]
    .filter(([, first, second]) => written.test(first) && written.test(second))
    .map(([, first, second]) => first + second);
  const guesses = [...halves, ...codes.filter((code) => written.test(code)), plain].map(spelled);
  return (linked.length ? linked : guesses).find((id) => id.length === 10) ?? null;
}

/**
 * A lesson's code, alone or in a link.
 * @param {string} text
 */
export function findLessonCode(text) {
  const plain = plainly(text);
  const linked = plain.match(/\blesson\s*(?:[=-]3D(?=[\da-z]{6})|=)([^&#?/]*)/i);
  const code = linked ? spelled(linked[1]).slice(0, 6) : spelled(plain);
  return code.length === 6 ? code : null;
}
