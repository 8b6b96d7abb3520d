// Finds the pages that have every term of a query, and scores them with BM25.

import { matcherOf, shorterMatcherOf } from "./forms.js";

const PART_WEIGHTS = [12, 3, 1]; // the title, headings and the text
const SATURATION = 1.4; // BM25's k1
const LENGTH_EFFECT = 0.6; // BM25's b
const NEIGHBOURS_WEIGHT = 0.5;

// A "match" is a Map from each place at which something was found to how near it is, from 0 to 1.

function matchOf(found) {
  const match = new Map();
  for (const { places, nearness } of found) for (const place of places) match.set(place, nearness);
  return match;
}

/** The places at which the matches follow one another. */
function inSequence([first, ...rest]) {
  const match = new Map();
  for (const [place, nearness] of first) {
    const least = rest.reduce((low, next, at) => Math.min(low, next.get(place + at + 1) ?? 0), 1);
    if (least) match.set(place, Math.min(nearness, least));
  }
  return match;
}

/** A Map from each page of the match to its score. */
function scoresOf(index, match) {
  const pages = new Map();
  for (const [place, nearness] of match) {
    const [page, part] = index.locate(place);
    if (!pages.has(page)) pages.set(page, { count: 0, nearest: 0 });
    const found = pages.get(page);
    found.count += nearness * PART_WEIGHTS[part];
    found.nearest = Math.max(found.nearest, nearness);
  }
  const rarity = Math.log(1 + (index.pageCount - pages.size + 0.5) / (pages.size + 0.5));
  const scores = new Map();
  for (const [page, { count, nearest }] of pages) {
    const length = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * index.lengthOf(page)) / index.usualLength;
    // By the root of `nearest`, so that many longer words do not outweigh the word itself.
    scores.set(page, (rarity * Math.sqrt(nearest) * count) / (count + SATURATION * length));
  }
  return scores;
}

/** The pages that are in all of the Maps, with the sums of their scores. */
function inAll([first, ...rest]) {
  const shared = [...first].filter(([page]) => rest.every((scores) => scores.has(page)));
  const total = (page, own) => rest.reduce((sum, scores) => sum + scores.get(page), own);
  return new Map(shared.map(([page, own]) => [page, total(page, own)]));
}

/** {scores, matches, sought}, with a match for each of its words. */
async function findTerm(index, { words, isPhrase, isQuoted, joined }) {
  async function findWord(word) {
    const found = await index.find(matcherOf(word, index.language, isQuoted));
    return found.length || isPhrase ? found : index.find(shorterMatcherOf(word));
  }
  const [asOne, ...found] = await Promise.all([
    joined ? index.find(matcherOf(joined, index.language)) : [],
    ...words.map(findWord),
  ]);
  const matches = found.map(matchOf);
  const setOf = (each) => new Set(each.map(({ word }) => word));
  if (isPhrase) {
    return { scores: scoresOf(index, inSequence(matches)), matches, sought: [found.map(setOf)] };
  }
  const scores = inAll(matches.map((match) => scoresOf(index, match)));
  for (const [page, score] of scoresOf(index, matchOf(asOne))) {
    scores.set(page, Math.max(score, scores.get(page) ?? 0));
  }
  return { scores, matches, sought: [...found, asOne].map((each) => [setOf(each)]) };
}

/**
 * {scores, sought}: a Map from each page that matches to its score, and what an excerpt should mark.
 * Each item of `sought` is a sequence, with a Set of the words that may stand at each step.
 */
export async function findPages(index, { terms, signed }) {
  if (!terms.length) return { scores: new Map(), sought: [] };
  const exactly = (typed) => ({ starts: [typed], nearness: (word) => Number(word === typed) });
  const [found, numbers] = await Promise.all([
    Promise.all(terms.map((term) => findTerm(index, term))),
    Promise.all(signed.map((number) => index.find(exactly(number)))),
  ]);
  const scores = inAll(found.map((term) => term.scores));
  function favour(match, weight) {
    for (const [page, score] of scoresOf(index, match)) {
      if (scores.has(page)) scores.set(page, scores.get(page) + weight * score);
    }
  }
  // Words that are next to each other, and numbers with the sign that was typed, count for more.
  const matches = found.flatMap((term) => term.matches);
  for (let at = 1; at < matches.length; at++) {
    favour(inSequence(matches.slice(at - 1, at + 1)), NEIGHBOURS_WEIGHT);
  }
  for (const number of numbers) favour(matchOf(number), 1);
  return { scores, sought: [[new Set(signed)], ...found.flatMap((term) => term.sought)] };
}
