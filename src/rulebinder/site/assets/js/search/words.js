// Splits a query or a page's text into words, as output/fulltext/words.py does for the index.

import { fold } from "../shared/text.js";

// Each letter of a script that has no spaces is a word.
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ーｰ]`;
const EACH_UNSPACED = new RegExp(String.raw`${UNSPACED}\p{M}*`, "gu");
const HAS_UNSPACED = new RegExp(UNSPACED, "u");
const SPACED = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}])+`;
const EMOJI = /\p{Extended_Pictographic}/gu;
// The four letters after \p{M} fold to marks, so they belong to the letter before them.
const WRITTEN_WORD = new RegExp(
  String.raw`${UNSPACED}[\p{M}ำຳﾞﾟ]*|${EMOJI.source}\p{M}*|${SPACED}(?:['’‘\x60´\xad]${SPACED})*`,
  "gu",
);

// Where a word has parts: Power|Fist, 2|d6, Mark|2 and l'|épée.
const SEAM = /(?<=\p{Ll})(?=\p{Lu})|(?<=\d)(?=d\d)|(?<=\p{L}{2})(?=\d)|(?<=\p{L}['’])(?=\p{L}{3})/u;

export function isUnspaced(text) {
  return HAS_UNSPACED.test(text);
}

export function wordsOf(text) {
  const words = fold(text).replace(EACH_UNSPACED, " $& ").split(" ").filter(Boolean);
  return words.length ? words : (text.match(EMOJI) ?? []);
}

/** The numbers with a sign in front: ["+1", "-2"]. The dash of a range such as 7-9 is no sign. */
export function signedIn(text) {
  const found = text.match(/(?:\+|(?<!\d)[-−–])\d+/g) ?? [];
  return found.map((number) => number.replace(/[−–]/, "-"));
}

/** Each word of a text, with its parts and where it is written: {word, parts, start, end}. */
export function locatedWords(text) {
  const known = new Map();
  return [...text.matchAll(WRITTEN_WORD)].flatMap(({ 0: written, index: start }) => {
    if (!known.has(written)) {
      const parts = written.split(SEAM).map(fold);
      known.set(written, [wordsOf(written), parts.filter((part) => part.length > 1)]);
    }
    const [words, parts] = known.get(written);
    return words.map((word) => ({ word, parts, start, end: start + written.length }));
  });
}
