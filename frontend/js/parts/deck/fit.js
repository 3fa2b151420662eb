// Breaks a word or a phrase into the lines that let it be largest in a box.

/** A line's height, in ems. */
export const LEADING = 1.15;
/** On a card 100 wide. */
export const TOO_SMALL = 10;
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}]/u;
/** Korean has spaces, but like those it breaks a word with no hyphen. */
const UNHYPHENATED = RegExp(`${UNSPACED.source}|\\p{sc=Hang}`, "u");

/**
 * What a reader takes for single letters.
 * @param {string} text
 */
export const lettersOf = (text) =>
  Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : (text.match(/.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu) ?? []);

/**
 * The pieces between which a line may end.
 * @param {string} text
 * @returns {string[]}
 */
function wordsOf(text) {
  const spaced = text.match(/.[^ /-]*[ /-]*(?:[?!:;»]+ ?)?/gu) ?? [];
  return spaced.flatMap((word) => {
    if (!UNSPACED.test(word) || !Intl.Segmenter) return word;
    const segments = new Intl.Segmenter(undefined, { granularity: "word" }).segment(word);
    /** @type {string[]} */
    const words = [];
    for (const { segment, isWordLike } of segments) {
      words.push(isWordLike ? segment : (words.pop() ?? "") + segment);
    }
    return words;
  });
}

/**
 * The narrowest way to set these pieces in at most `count` lines.
 * @param {string[]} pieces
 * @param {number} count
 * @param {(text: string) => number} measure
 */
function balanced(pieces, count, measure) {
  const whole = measure(pieces.join(""));
  for (let room = whole / count; ; room += whole / 40) {
    const lines = [pieces[0]];
    for (const piece of pieces.slice(1)) {
      const longer = lines[lines.length - 1] + piece;
      if (measure(longer.trim()) <= room) lines[lines.length - 1] = longer;
      else lines.push(piece);
    }
    if (lines.length <= count) return lines;
  }
}

/**
 * @param {string} text
 * @param {{width: number, height: number, largest: number}} box
 * @param {(text: string) => number} measure a line's width, in ems
 * @returns {{lines: string[], size: number}}
 */
export function fitText(text, { width, height, largest }, measure) {
  /**
   * @param {string[]} pieces
   * @param {number} most
   */
  function best(pieces, most) {
    const layouts = [1, 2, 3, 4, 5].map((count) => {
      const lines = balanced(pieces, count, measure).map((line) => line.trim());
      const widest = Math.max(...lines.map(measure));
      return { lines, size: Math.min(most, width / widest, height / lines.length / LEADING) };
    });
    // Use more lines only if the text gets over 10% larger.
    return layouts.reduce((kept, next) => (next.size > kept.size * 1.1 ? next : kept));
  }
  // A sum or a fraction stays on one line, since a part of it would be misread.
  const isSum = !/\p{L}{2}/u.test(text) && measure(text) * TOO_SMALL <= width;
  const words = isSum ? [text] : wordsOf(text);
  const whole = best(words, largest);
  if (whole.size >= TOO_SMALL) return whole;
  // A hyphen's place needs a dictionary, and a wrong one would teach it, so other words only shrink.
  const pieces = words.flatMap((word) =>
    UNHYPHENATED.test(word) && measure(word.trim()) * TOO_SMALL > width ? lettersOf(word) : word,
  );
  // A broken word reads better in a few long lines than in many large ones.
  const broken = best(pieces, Math.min(largest, 1.6 * TOO_SMALL));
  return broken.size > whole.size * 1.1 ? broken : whole;
}
