// Orders names for a query: exact ones, then aliases, prefixes and typos.

import { fold, signedNumbers, slips } from "../shared/text.js";

const [EXACT, EXACT_ALIAS, START, WORDS, TYPO, INSIDE, WORD_TYPOS] = [0, 1, 2, 3, 4, 5, 6];
const OTHER_SIGN = WORD_TYPOS + 1;

function spelling(text, alias = false) {
  // A name of symbols alone folds to nothing, and must still be found.
  const folded = fold(text) || text.trim();
  const [words, joined] = [folded.split(" "), folded.replaceAll(" ", "")];
  return { text, alias, words, joined, signed: signedNumbers(text) };
}

function spellingsOf({ name, aliases }) {
  return [spelling(name), ...aliases.map((alias) => spelling(alias, true))];
}

function allowedSlips(length) {
  return [2, 6, 13].filter((least) => length >= least).length;
}

/** Slips between one typed word and the start of a word. Names share words, so it remembers. */
function wordMatcher(typed) {
  const known = new Map();
  const most = /\d/.test(typed) ? 0 : allowedSlips(typed.length - 2);
  return (word) => {
    if (!known.has(word)) known.set(word, slips(typed, word, most, true));
    return known.get(word);
  };
}

/** [tier, slips] for one spelling, or null. */
function fit(query, matchers, { alias, words, joined }) {
  if (joined === query.joined) return [alias ? EXACT_ALIAS : EXACT, 0];
  if (joined.startsWith(query.joined)) return [START, 0];
  if (query.words.every((typed) => words.some((word) => word.startsWith(typed)))) return [WORDS, 0];
  const whole = slips(query.joined, joined, allowedSlips(query.joined.length));
  if (whole <= 1) return [TYPO, whole];
  if (query.joined.length > 2 && joined.includes(query.joined)) return [INSIDE, 0];
  const byWord = matchers.reduce((sum, matcher) => sum + Math.min(...words.map(matcher)), 0);
  const least = Math.min(whole, byWord);
  return least === Infinity ? null : [WORD_TYPOS, least];
}

/** Whether "-1" was typed and the name has only "+1", or the other way round. */
function hasOtherSign(query, { signed }) {
  const has = (start) => signed.some((number) => number.startsWith(start));
  const opposite = (number) => (number[0] === "+" ? "-" : "+") + number.slice(1);
  return query.signed.some((number) => !has(number) && has(opposite(number)));
}

/** People seldom slip at the start of a word, so "ammo" is nearer Ammunition than Armour. */
function lettersBeforeSlips(query, { words }) {
  const shared = (typed, word) => {
    let at = 0;
    while (at < typed.length && typed[at] === word[at]) at++;
    return at;
  };
  const most = (typed) => Math.max(...words.map((word) => shared(typed, word)));
  return query.words.reduce((sum, typed) => sum + most(typed), 0);
}

function compare(a, b) {
  const at = a.order.findIndex((part, index) => part !== b.order[index]);
  return at < 0 ? 0 : a.order[at] - b.order[at];
}

/** Matches, best first: {record, alias, sure}. Among equals, `game`'s entries lead. */
export function rank(records, text, game) {
  const query = spelling(text);
  if (!query.joined) return [];
  const matchers = query.words.map(wordMatcher);
  const matches = [];
  for (const record of records) {
    let best = null;
    for (const candidate of (record.spellings ??= spellingsOf(record))) {
      const found = fit(query, matchers, candidate);
      if (!found) continue;
      const tier = hasOtherSign(query, candidate) ? OTHER_SIGN : found[0];
      const signsDiffer = tier <= EXACT_ALIAS && candidate.signed.join() !== query.signed.join();
      const start = tier === WORD_TYPOS ? lettersBeforeSlips(query, candidate) : 0;
      const spare = Math.abs(candidate.joined.length - query.joined.length);
      // Spaces only break ties, as between Chainaxe and Chain Axe.
      const respaced = !spare && candidate.words.length !== query.words.length;
      const flags = [record.game !== game, candidate.alias, !record.kind].map(Number);
      const match = {
        record,
        alias: candidate.alias ? candidate.text : "",
        sure: tier <= WORDS,
        order: [tier, found[1], -start, Number(signsDiffer), ...flags, spare, Number(respaced)],
      };
      if (!best || compare(match, best) < 0) best = match;
    }
    if (best) matches.push(best);
  }
  return matches.sort(compare);
}
