// The line of a page's text that best shows why the page was found.

import { isUnspaced, locatedWords } from "./words.js";

const WORDS_SHOWN = 18;
const WORDS_BEFORE = 4;
const LETTERS_A_WORD = 3; // in a script that has no spaces

/** Where each sought sequence is, in order: {which, first, start, end}, `first` being a word's number. */
function occurrences(text, words, sought) {
  return words.flatMap(({ word, parts, start, end }, first) =>
    sought.flatMap((steps, which) => {
      const found = (from, to) => [{ which, first, start: from, end: to }];
      if (steps.every((step, at) => step.has(words[first + at]?.word))) {
        return found(start, words[first + steps.length - 1].end);
      }
      if (steps.length > 1) return [];
      // The other spellings that the index holds: d6 in 2d6, +1 with its sign, and re-roll as one.
      const [wanted] = steps;
      const next = words[first + 1];
      if (parts.some((part) => wanted.has(part))) return found(start, end);
      if (wanted.has(text.charAt(start - 1).replace(/[−–]/, "-") + word)) return found(start - 1, end);
      return next && text[end] !== " " && wanted.has(word + next.word) ? found(start, next.end) : [];
    }),
  );
}

/** The first word of the stretch that has most of what is sought, and has it closest together. */
function bestStart(found, width) {
  let best = { first: 0, count: 0, span: 0 };
  found.forEach(({ first }, at) => {
    const seen = new Set();
    let span = 0;
    for (let next = at; found[next]?.first < first + width; next++) {
      if (!seen.has(found[next].which)) span = found[next].first - first;
      seen.add(found[next].which);
    }
    if (seen.size > best.count || (seen.size === best.count && span < best.span)) {
      best = { first, count: seen.size, span };
    }
  });
  return best.first;
}

/** Pieces of the text, of which every second one is to be marked. `sought` is from `findPages`. */
export function excerptOf(text, sought) {
  const words = locatedWords(text);
  if (!words.length) return [];
  const found = occurrences(text, words, sought);
  const scale = isUnspaced(words[found[0]?.first ?? 0].word) ? LETTERS_A_WORD : 1;
  const [shown, before] = [WORDS_SHOWN * scale, WORDS_BEFORE * scale];
  const from = Math.max(0, Math.min(bestStart(found, shown - before) - before, words.length - shown));
  const to = Math.min(from + shown, words.length);
  // The punctuation that touches the first and last words goes with them.
  const opening = from ? text.slice(words[from - 1].end, words[from].start).split(" ").pop() : "";
  const closing = text.slice(words[to - 1].end, words[to]?.start).split(" ")[0];
  const stop = words[to - 1].end + closing.length;
  const pieces = [];
  let done = from ? words[from].start - opening.length : 0;
  for (const { start, end } of found) {
    if (start < done || start >= stop) continue;
    pieces.push(text.slice(done, start), text.slice(start, end));
    done = end;
  }
  pieces.push(text.slice(done, stop) + (to < words.length ? "\u00a0…" : ""));
  if (from) pieces[0] = `…\u00a0${pieces[0]}`;
  return pieces;
}
