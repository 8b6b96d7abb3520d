// The panel above a list that shows entries side by side.

import { fetchEntry, fetchStats } from "../shared/fetching.js";
import { el, mountAll } from "../shared/site.js";

// On a phone the rows are grids, and Safari then forgets that they are a table's unless told.
function statsTable(names, stats) {
  const labels = [...new Set(stats.flatMap((own) => [...own.keys()]))];
  if (!labels.length) return null;
  const rows = labels.map((label) => {
    const cells = stats.map((own) => el("td", { role: "cell" }, own.get(label) ?? "–"));
    const differs = new Set(cells.map((cell) => cell.textContent.trim())).size > 1;
    const note = differs && el("span", { class: "rb-visually-hidden" }, " (differs)");
    return el(
      "tr",
      { role: "row", class: differs && "rb-compare-differs" },
      el("th", { scope: "row", role: "rowheader" }, el("span", {}, label), note),
      cells,
    );
  });
  const heads = names.map((name) => el("th", { scope: "col", role: "columnheader" }, name));
  return el(
    "div",
    { class: "rb-scroll", tabindex: 0, role: "group", "aria-label": "Stats side by side" },
    el(
      "table",
      { class: "rb-compare-table", role: "table", style: `--rb-compared: ${names.length}` },
      el("thead", {}, el("tr", { role: "row" }, el("td", { role: "cell" }), heads)),
      el("tbody", {}, rows),
    ),
  );
}

/** Makes a change above `element` without moving it on the screen, which Safari would. */
function keepInPlace(element, change) {
  const before = element.getBoundingClientRect().top;
  change();
  scrollBy(0, element.getBoundingClientRect().top - before);
}

async function load(entries) {
  const ids = entries.map(({ id }) => id);
  try {
    const articles = await Promise.all(ids.map((id) => fetchEntry(id, 3)));
    const names = entries.map(({ name }) => name);
    const table = statsTable(names, await Promise.all(ids.map(fetchStats)));
    return [table ?? "", el("div", { class: "rb-compare-entries" }, articles)];
  } catch {
    return [el("p", {}, "The entries could not be loaded. Check your connection.")];
  }
}

/**
 * Returns a function that shows entries, each an {id, name}, or hides the panel for fewer than two.
 * With `holdRows`, the list's rows stay under the reader's finger.
 */
export function comparisonIn(panel, rows) {
  let turn = 0;
  return async (entries, { holdRows = false } = {}) => {
    const mine = ++turn;
    const isHidden = entries.length < 2;
    if (!holdRows) panel.hidden = isHidden;
    const parts = isHidden ? [] : await load(entries);
    if (mine !== turn || !panel.isConnected) return;
    const draw = () => {
      panel.hidden = isHidden;
      panel.lastElementChild.replaceChildren(...parts);
      mountAll(panel);
    };
    if (holdRows) keepInPlace(rows, draw);
    else draw();
  };
}
