// The results of one query: names at once, then the full text, a few at a time.

import { standIn, summaryOf } from "../shared/names.js";
import { el, url } from "../shared/site.js";
import { searchText } from "./fulltext.js";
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
    const rows = await take(MORE);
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

/** Pages that mention the text, apart from those in `shownPaths`. Null if there are none. */
export async function findText(index, text, filters, favouredGame, shownPaths) {
  const waiting = await searchText(text, filters, favouredGame);
  const shown = new Set(shownPaths);
  async function take(count) {
    const rows = [];
    while (rows.length < count && waiting.length) {
      const hits = await Promise.all(waiting.splice(0, count - rows.length).map((load) => load()));
      if (hits.every((hit) => hit.isStray)) waiting.length = 0;
      for (const { path, title, excerpt, isStray } of hits) {
        const found = index.byPath.get(path) ?? { name: title, path, context: "Page" };
        const record = standIn(index, found, filters.game || favouredGame);
        if (isStray || shown.has(record.path)) continue;
        shown.add(record.path);
        rows.push(resultRow(record, el("span", { class: "rb-hit-excerpt" }, excerpt)));
      }
    }
    return rows;
  }
  const first = await take(FIRST_HITS);
  return first.length ? section("In the text", first, take, () => waiting.length > 0) : null;
}

/** Whether a search with no filters would find anything. */
export async function hasMatches(index, text) {
  if (rank(index.records, text, "").length) return true;
  return Boolean(await findText(index, text, {}, "", new Set()).catch(() => null));
}
