// Ticked entries of a list, side by side.

import { notify } from "../notices.js";
import { el, mountAll } from "../site.js";
import { fetchEntry } from "./fetching.js";

const MOST = 8;

/** Moves an entry's stat block out of its article, as a Map from label to value. */
function takeStats(article) {
  const stats = new Map();
  for (const block of article.querySelectorAll(".rb-stats")) {
    if (block.closest("article") !== article || block.closest("section")) continue;
    for (const pair of block.querySelectorAll(":scope > div")) {
      stats.set(pair.querySelector("dt").textContent.trim(), pair.querySelector("dd"));
    }
    block.remove();
  }
  return stats;
}

function statsTable(articles) {
  const stats = articles.map(takeStats);
  const labels = [...new Set(stats.flatMap((own) => [...own.keys()]))];
  if (!labels.length) return null;
  const rows = labels.map((label) => {
    // Dice find their named values through the nearest entry.
    const cells = articles.map(({ dataset: { entry, game } }, at) =>
      el("td", { "data-entry": entry, "data-game": game }, [
        ...(stats[at].get(label)?.childNodes ?? ["–"]),
      ]),
    );
    const differs = new Set(cells.map((cell) => cell.textContent.trim())).size > 1;
    const note = differs && el("span", { class: "rb-visually-hidden" }, " (differs)");
    return el(
      "tr",
      { class: differs && "rb-compare-differs" },
      el("th", { scope: "row" }, label, note),
      cells,
    );
  });
  const names = articles.map((article) =>
    el("th", { scope: "col" }, article.querySelector(".rb-name").textContent),
  );
  return el(
    "div",
    { class: "rb-scroll", tabindex: 0, role: "group", "aria-label": "Stats side by side" },
    el(
      "table",
      { class: "rb-compare-table" },
      el("thead", {}, el("tr", {}, el("td"), names)),
      el("tbody", {}, rows),
    ),
  );
}

async function fill(body, ids) {
  try {
    const articles = await Promise.all(ids.map((id) => fetchEntry(id, 3)));
    body.append(statsTable(articles) ?? "", el("div", { class: "rb-compare-entries" }, articles));
    mountAll(body);
  } catch {
    body.append(el("p", {}, "The entries could not be loaded. Check your connection."));
  }
}

/** Adds a tick box to each row. Returns a function that restores the ticks from the address. */
export function setUpComparing(list, rows, address) {
  const [panel, bar] = [list.querySelector(".rb-compare"), list.querySelector(".rb-compare-bar")];
  const [openButton, clearButton] = bar.querySelectorAll("button");
  const boxes = new Map();
  let ticked = [];

  function tick(slugs) {
    for (const slug of ticked) boxes.get(slug).checked = false;
    ticked = slugs;
    for (const slug of ticked) boxes.get(slug).checked = true;
    bar.hidden = !ticked.length;
    openButton.disabled = ticked.length < 2;
    openButton.textContent =
      ticked.length < 2 ? "Tick another to compare" : `Compare ${ticked.length}`;
    address.write("compare", ticked.join(","));
  }

  function draw() {
    const body = el("div");
    panel.lastElementChild.replaceWith(body);
    panel.hidden = ticked.length < 2;
    if (!panel.hidden)
      fill(
        body,
        ticked.map((slug) => `${list.dataset.list}/${slug}`),
      );
  }

  function toggle(slug) {
    if (ticked.includes(slug)) return tick(ticked.filter((other) => other !== slug));
    if (ticked.length < MOST) return tick([...ticked, slug]);
    boxes.get(slug).checked = false;
    notify(`At most ${MOST} entries can be compared at once.`);
  }

  for (const { element, cells } of rows.length > 1 ? rows : []) {
    const { slug } = element.dataset;
    const label = `Compare ${cells.get("name").text}`;
    boxes.set(
      slug,
      el("input", { type: "checkbox", "aria-label": label, onchange: () => toggle(slug) }),
    );
    element.cells[0].append(
      el("label", { class: "rb-list-tick rb-screen-only", title: "Compare" }, boxes.get(slug)),
    );
  }
  list.classList.toggle("rb-list--ticks", boxes.size > 0);
  openButton.addEventListener("click", () => {
    draw();
    panel.focus({ preventScroll: true });
    panel.scrollIntoView();
  });
  clearButton.addEventListener("click", () => {
    tick([]);
    draw();
  });

  return () => {
    const wanted = [...new Set(address.read("compare").split(",").filter(Boolean))];
    const known = wanted.filter((slug) => boxes.has(slug)).slice(0, MOST);
    if (known.length < wanted.length) {
      notify(
        `This link compares entries that are not in the list, or more than ${MOST}. They are left out.`,
        { sticky: true },
      );
    }
    if (known.join() === ticked.join()) return;
    tick(known);
    draw();
  };
}
