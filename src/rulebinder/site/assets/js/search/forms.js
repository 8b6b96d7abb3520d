// Which words of the index a typed word stands for, and how nearly.

import { stem } from "../vendor/porter2.js";
import { isUnspaced } from "./words.js";

const [SAME, OTHER_FORM, LONGER, RELATED] = [1, 0.7, 0.4, 0.15];
const SHORTEST_ROOT = 4;
const LONGEST_ENDING = 3;
const LEAST_SHARED = 0.6;

function sharedLength(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function englishForms(typed) {
  const root = stem(typed);
  // A stem's last letter may not be in the word: "parri" for parry, "hope" for hoping.
  const start = root.length > 2 ? root.replace(/[eily]$/, "") : root;
  return {
    starts: [start, root.replace(/ie$/, "ying")],
    nearness(word) {
      const other = stem(word);
      if (other === root) return OTHER_FORM;
      return root.length >= SHORTEST_ROOT && other.startsWith(root) ? RELATED : 0;
    },
  };
}

/** With no stemmer for the language, two words are forms of one if only short endings differ. */
function guessedForms(typed) {
  const start = typed.slice(0, Math.max(SHORTEST_ROOT, typed.length - LONGEST_ENDING));
  return {
    starts: [start],
    nearness(word) {
      const shared = sharedLength(typed, word);
      const longer = Math.max(typed.length, word.length);
      const least = Math.max(SHORTEST_ROOT, longer - LONGEST_ENDING, longer * LEAST_SHARED);
      return shared >= least ? LONGER : 0;
    },
  };
}

const NO_FORMS = { starts: [], nearness: () => 0 };

/**
 * {starts, nearness}. Every word that matches begins with one of `starts`, and `nearness(word)` is
 * from 0, for no match, to 1. A word that `isWhole` matches its other forms, but no longer word.
 */
export function matcherOf(typed, language, isWhole = false) {
  const isEnglish = /^en\b/.test(language) && /^[a-z]+$/.test(typed);
  const hasForms = !/\d/.test(typed) && !isUnspaced(typed);
  const forms = isEnglish ? englishForms(typed) : hasForms ? guessedForms(typed) : NO_FORMS;
  return {
    starts: [typed, ...forms.starts],
    nearness(word) {
      if (word === typed) return SAME;
      const asForm = forms.nearness(word);
      if (isWhole || isUnspaced(typed)) return asForm > RELATED ? asForm : 0;
      const asStart = word.startsWith(typed) ? (LONGER * typed.length) / word.length : 0;
      return Math.max(asForm, asStart);
    },
  };
}

/** The last resort for a word that no page has: a word that it begins with, as "fire" for "firebolt". */
export function shorterMatcherOf(typed) {
  const least = Math.max(SHORTEST_ROOT, Math.ceil(typed.length / 2));
  const fits = (word) => word.length >= least && typed.startsWith(word) && !/\d/.test(typed);
  return {
    starts: [typed.slice(0, least)],
    nearness: (word) => (fits(word) ? (LONGER * word.length) / typed.length : 0),
  };
}
