/**
 * The game's id in a code or a link, whatever a messenger or a person has done to it.
 * @param {string} text
 */
export function findId(text) {
  const plain = text.normalize("NFKC").replace(/\p{Cf}|%20/gu, "");
  const inLink = plain.split(/game\s*(?:=|%(?:25)?3D)/i)[1];
  const codes = plain.match(/\b[\da-z]{5}[\s\p{Pd}]?[\da-z]{5}\b/giu) ?? [];
  // Among words, a code stands out by its digits or its capitals.
  const found = inLink ?? codes.find((code) => /\d|^[^a-z]+$/.test(code)) ?? plain;
  const letters = found.toUpperCase().replace(/[^\dA-Z]/g, "");
  const id = (inLink ? letters.slice(0, 10) : letters).replace(/O/g, "0").replace(/[IL]/g, "1");
  return id.length === 10 ? id : null;
}
