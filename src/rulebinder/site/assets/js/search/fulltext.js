// Searching the text of every page. results.js loads this only when a reader opens search.

import { el } from "../shared/site.js";
import { excerptOf } from "./excerpt.js";
import { findPages } from "./matching.js";
import { parseQuery } from "./query.js";
import { openTextIndex } from "./text-index.js";

const OWN_GAME_WEIGHT = 2;

let opening = null;

/** A file that is gone may mean a new deploy, so the next search starts from a fresh index. */
function forgetIndex(error) {
  opening = null;
  throw error;
}

async function search(names, text, filters, favouredGame) {
  const index = await (opening ??= openTextIndex(names.byPath.keys()));
  const { scores, sought } = await findPages(index, parseQuery(text));
  const ranked = [...scores].flatMap(([page, score]) => {
    const [game, kind, mark] = index.groupOf(page);
    if (filters.game && game !== filters.game) return [];
    if (filters.kind && kind !== filters.kind) return [];
    if (filters.marks && !filters.marks.includes(mark)) return [];
    return [{ page, score: game && game === favouredGame ? score * OWN_GAME_WEIGHT : score }];
  });
  ranked.sort((a, b) => b.score - a.score || a.page - b.page);
  async function load(page) {
    const { path, title, text } = await index.read(page).catch(forgetIndex);
    const pieces = excerptOf(text, sought);
    return { path, title, excerpt: pieces.map((piece, at) => (at % 2 ? el("mark", {}, piece) : piece)) };
  }
  return ranked.map(({ page }) => ({ path: index.pathOf(page), load: () => load(page) }));
}

/**
 * Hits, best first, as {path, load}. `load` fetches the hit's {path, title, excerpt}, and the first
 * `path` is undefined if the index of `names` is from another deploy.
 */
export function searchText(names, text, filters, favouredGame) {
  return search(names, text, filters, favouredGame).catch(forgetIndex);
}
