// Searching the text of every page, through Pagefind.

import { memoized } from "../shared/fetching.js";
import { FOLDER } from "../shared/names.js";
import { el, root, url } from "../shared/site.js";

const OWN_GAME_WEIGHT = 2;
// Where a script has no spaces between words, output/search.py indexes each letter as a word.
const LETTER = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ーｰ]\p{M}*`;
const EACH_LETTER = new RegExp(LETTER, "gu");
const ONE_WORD = new RegExp(`^(?:${LETTER}){2,}$`, "u");
const ADDED_SPACE = new RegExp(`(?<=${LETTER}(?:</mark>)?) | (?=(?:<mark>)?${LETTER})`, "gu");

/** Such a word is looked for as a phrase of its letters. */
function asIndexed(query) {
  const spaced = query.replace(EACH_LETTER, " $& ").replace(/\s+/g, " ").trim();
  return ONE_WORD.test(query) ? `"${spaced}"` : spaced;
}

function asWritten(text) {
  return text.replace(ADDED_SPACE, "").replaceAll("</mark><mark>", "");
}

const loadPagefind = memoized(async () => {
  const pagefind = await import(url(`${FOLDER}text/pagefind.js`));
  await pagefind.options({ baseUrl: root.pathname, excerptLength: 18, noWorker: true });
  await pagefind.init();
  return pagefind;
});

/** Pagefind's excerpt is HTML. Only its text and its marks are taken. */
function excerptNodes(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  return [...body.childNodes].map((node) =>
    node.nodeName === "MARK" ? el("mark", {}, node.textContent) : node.textContent,
  );
}

/** When no word matches, Pagefind matches a prefix of the query instead: "f" for "flamr". */
function isStray(excerpt, query) {
  const shortest = Math.min(...query.trim().split(/\s+/).map((word) => word.length));
  const marked = excerpt.filter((node) => node.nodeName === "MARK");
  const letters = (node) => node.textContent.replace(/[^\p{L}\p{N}]/gu, "").length;
  return marked.length > 0 && marked.every((node) => letters(node) < Math.min(shortest / 2, 3));
}

/** Hits, best first. Each is a function that fetches its {path, title, excerpt, isStray}. */
export async function searchText(text, { game, kind, marks }, favouredGame) {
  const pagefind = await loadPagefind();
  const filters = {
    ...(game && { game }),
    ...(kind && { kind }),
    ...(marks && { mark: { any: marks } }),
  };
  const query = asIndexed(text.replace(/[“”]/g, '"').replace(/['’‘ʼ`´]/g, ""));
  const { results } = await pagefind.search(query, { filters });
  const own =
    favouredGame && !game
      ? (await pagefind.search(query, { filters: { ...filters, game: favouredGame } })).results
      : [];
  const favoured = new Set(own.map((result) => result.id));
  const weight = (result) => result.score * (favoured.has(result.id) ? OWN_GAME_WEIGHT : 1);
  return results
    .toSorted((a, b) => weight(b) - weight(a))
    .map((result) => async () => {
      const page = await result.data();
      const excerpt = excerptNodes(asWritten(page.excerpt));
      const title = asWritten(page.meta.title);
      return { path: page.raw_url.slice(1), title, excerpt, isStray: isStray(excerpt, query) };
    });
}
