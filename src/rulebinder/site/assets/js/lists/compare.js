// Ticked entries of a list, side by side.

import { fetchEntry, fetchStats } from "../shared/fetching.js";
import { notify } from "../shared/notices.js";
import { el, mountAll } from "../shared/site.js";

const MOST = 8;

function statsTable(names, stats) {
  const labels = [...new Set(stats.flatMap((own) => [...own.keys()]))];
  if (!labels.length) return null;
  const rows = labels.map((label) => {
    const cells = stats.map((own) => el("td", {}, own.get(label) ?? "–"));
    const differs = new Set(cells.map((cell) => cell.textContent.trim())).size > 1;
    const note = differs && el("span", { class: "rb-visually-hidden" }, " (differs)");
    return el(
      "tr",
      { class: differs && "rb-compare-differs" },
      el("th", { scope: "row" }, label, note),
      cells,
    );
  });
  const heads = names.map((name) => el("th", { scope: "col" }, name));
  return el(
    "div",
    { class: "rb-scroll", tabindex: 0, role: "group", "aria-label": "Stats side by side" },
    el(
      "table",
      { class: "rb-compare-table" },
      el("thead", {}, el("tr", {}, el("td"), heads)),
      el("tbody", {}, rows),
    ),
  );
}

async function fill(body, ids, names) {
  try {
    const articles = await Promise.all(ids.map((id) => fetchEntry(id, 3)));
    const table = statsTable(names, await Promise.all(ids.map(fetchStats)));
    body.append(table ?? "", el("div", { class: "rb-compare-entries" }, articles));
    mountAll(body);
  } catch {
    body.append(el("p", {}, "The entries could not be loaded. Check your connection."));
  }
}

/** Adds a tick box to each row. Returns a function that restores the ticks from the address. */
export function setUpComparing(list, rows, address) {
  const [panel, bar] = [list.querySelector(".rb-compare"), list.querySelector(".rb-compare-bar")];
  const [openButton, clearButton] = bar.querySelectorAll("button");
  const names = new Map(rows.map((row) => [row.element.dataset.slug, row.cells.get("name").text]));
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
    const ids = ticked.map((slug) => `${list.dataset.list}/${slug}`);
    if (!panel.hidden) fill(body, ids, ticked.map((slug) => names.get(slug)));
  }

  function toggle(slug) {
    if (ticked.includes(slug)) return tick(ticked.filter((other) => other !== slug));
    if (ticked.length < MOST) return tick([...ticked, slug]);
    boxes.get(slug).checked = false;
    notify(`At most ${MOST} entries can be compared at once.`);
  }

  for (const { element } of rows.length > 1 ? rows : []) {
    const { slug } = element.dataset;
    const label = `Compare ${names.get(slug)}`;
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
