// The results of one query: names at once, then the full text, a few at a time.

import { standIn, summaryOf } from "../shared/names.js";
import { el, url } from "../shared/site.js";
import { rank } from "./ranking.js";

const FIRST_NAMES = 8;
const FIRST_HITS = 5;
const MORE = 20;

function stamp(word) {
  return el("span", { class: `rb-stamp rb-stamp--${word.toLowerCase().replace(" ", "-")}` }, word);
}

function resultRow({ name, path, game, context, stamps = [] }, detail, alias = "") {
  const link = el(
    "a",
    { href: url(path), class: "rb-hit", "data-game": game || null },
    el("span", { class: "rb-hit-name" }, name),
    stamps.map(stamp),
    alias && el("span", { class: "rb-hit-alias" }, ` also “${alias}”`),
    el("span", { class: "rb-hit-place" }, ` ${context} `),
    detail,
  );
  return el("li", {}, link);
}

export function nameRow({ record, alias }) {
  const summary = el("span", { class: "rb-hit-summary" });
  summaryOf(record).then(
    (text) => summary.append(text),
    () => summary.remove(),
  );
  return resultRow(record, summary, alias);
}

/** A headed list whose rows come from `take(count)`, with a button while `left()` is true. */
export function section(title, first, take, left = () => false) {
  const list = el("ul", {}, first);
  const more = el("button", { type: "button", class: "rb-hit-more" }, "Show more");
  more.hidden = !left();
  more.addEventListener("click", async () => {
    let rows;
    try {
      rows = await take(MORE);
    } catch {
      more.replaceWith(el("p", { role: "alert" }, "The rest is out of reach. Search again."));
      return;
    }
    list.append(...rows);
    rows[0]?.querySelector("a").focus();
    more.hidden = !left();
  });
  return el("div", {}, title && el("h2", {}, title), list, more);
}

export function findNames(index, text, { game, kind, marks }, favouredGame) {
  const pool = index.records.filter(
    (record) =>
      (game ? record.game === game : standIn(index, record, favouredGame) === record) &&
      (!kind || record.kind === kind) &&
      (!marks || marks.some((mark) => record.stamps.includes(mark))),
  );
  const matches = rank(pool, text, favouredGame);
  // When some names plainly match, only three typo matches are shown after them.
  const sure = matches.filter((match) => match.sure).length;
  const waiting = sure ? matches.slice(0, sure + 3) : matches;
  const paths = new Set(waiting.map((match) => match.record.path));
  const take = (count) => waiting.splice(0, count).map(nameRow);
  const element = section("", take(FIRST_NAMES), take, () => waiting.length > 0);
  return { paths, first: matches[0]?.record.name, element };
}

/** The code for the full text is fetched when search is opened, so reading a page does not wait. */
export function loadFullText() {
  return import("./fulltext.js");
}

async function textSection(index, text, filters, favouredGame, shownPaths) {
  const { searchText } = await loadFullText();
  const hits = await searchText(index, text, filters, favouredGame);
  function recordOf({ path, title }) {
    const found = index.byPath.get(path) ?? { name: title, path, context: "Page" };
    return standIn(index, found, filters.game || favouredGame);
  }
  function unseen() {
    const seen = new Set(shownPaths);
    return (hit) => {
      const { path } = recordOf(hit);
      return path === undefined || (!seen.has(path) && Boolean(seen.add(path)));
    };
  }
  // A short query can match hundreds of names, so repeats are dropped before any text is fetched.
  const waiting = hits.filter(unseen());
  const isUnseen = unseen();
  async function take(count) {
    const rows = [];
    while (rows.length < count && waiting.length) {
      const next = waiting.splice(0, count - rows.length);
      for (const hit of (await Promise.all(next.map(({ load }) => load()))).filter(isUnseen)) {
        rows.push(resultRow(recordOf(hit), el("span", { class: "rb-hit-excerpt" }, hit.excerpt)));
      }
    }
    return rows;
  }
  const first = await take(FIRST_HITS);
  return first.length ? section("In the text", first, take, () => waiting.length > 0) : null;
}

/** Pages that mention the text, apart from those in `shownPaths`. Null if there are none. */
export function findText(...query) {
  // After a deploy the first try misses a file, and the second reads the new index.
  return textSection(...query).catch(() => textSection(...query));
}

/** Whether a search with no filters would find anything. */
export async function hasMatches(index, text) {
  if (rank(index.records, text, "").length) return true;
  return Boolean(await findText(index, text, {}, "", new Set()).catch(() => null));
}
