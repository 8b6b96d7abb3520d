// Reads a query as terms, all of which a page must have.

import { isUnspaced, signedIn, wordsOf } from "./words.js";

const QUOTED_OR_RUN = /["“”„«»]([^"“”„«»]*)["“”„«»]|[^\s"“”„«»]+/g;

function termsOfRun(run) {
  const words = wordsOf(run);
  if (isUnspaced(words.join(""))) {
    // Punctuation parts the words of such a script, as a space would.
    const parts = run.split(/[^\p{L}\p{M}\p{N}'’]+/u).map(wordsOf);
    return parts.map((letters) => ({ words: letters, isPhrase: true }));
  }
  // "re-roll" also finds "reroll", but "1-2" must not find "12".
  const isCompound = words.length > 1 && (!/\d/.test(run) || /^\d{1,3}(,\d{3})+$/.test(run));
  return [{ words, joined: isCompound ? words.join("") : "" }];
}

/**
 * {terms, signed}. A term is {words, isPhrase, isQuoted, joined}. A phrase's words must be next to
 * each other, and quoted ones must be whole. `joined` is one word that may stand for them all.
 */
export function parseQuery(text) {
  const terms = [...text.matchAll(QUOTED_OR_RUN)].flatMap(([run, quoted]) =>
    quoted === undefined
      ? termsOfRun(run)
      : [{ words: wordsOf(quoted), isPhrase: true, isQuoted: true }],
  );
  return { terms: terms.filter(({ words }) => words.length), signed: signedIn(text) };
}
