// The tick boxes that choose which entries of a list are compared.

import { focusOn } from "../shared/focus.js";
import { notify } from "../shared/notices.js";
import { el } from "../shared/site.js";
import { comparisonIn } from "./comparison.js";
import { offerListUndo, withdrawUndo } from "./undo.js";

const MOST = 8;

/** Adds a tick box to each row. Returns a function that restores the ticks from the address. */
export function setUpComparing(list, rows, address) {
  const [panel, bar] = [list.querySelector(".rb-compare"), list.querySelector(".rb-compare-bar")];
  const [openButton, clearButton] = bar.querySelectorAll("button");
  const names = new Map(rows.map((row) => [row.element.dataset.slug, row.cells.get("name").text]));
  const boxes = new Map();
  const show = comparisonIn(panel, list.querySelector(".rb-list-frame"));
  let ticked = [];
  let isComparing = false; // from Compare until no tick is left, the panel follows the ticks

  function tick(slugs) {
    withdrawUndo(list);
    for (const slug of ticked) boxes.get(slug).checked = false;
    ticked = slugs;
    for (const slug of ticked) boxes.get(slug).checked = true;
    bar.hidden = !ticked.length;
    openButton.disabled = ticked.length < 2;
    openButton.textContent =
      ticked.length < 2 ? "Tick another to compare" : `Compare ${ticked.length}`;
    address.write("compare", ticked.join(","));
  }

  function draw(options) {
    isComparing &&= ticked.length > 0;
    const entry = (slug) => ({ id: `${list.dataset.list}/${slug}`, name: names.get(slug) });
    show(isComparing ? ticked.map(entry) : [], options);
  }

  function toggle(slug) {
    const wanted = ticked.includes(slug) ? ticked.filter((own) => own !== slug) : [...ticked, slug];
    if (wanted.length > MOST) {
      boxes.get(slug).checked = false;
      notify(`At most ${MOST} entries can be compared at once.`);
      return;
    }
    tick(wanted);
    draw({ holdRows: true });
  }

  function clear({ detail: isPointer }) {
    const [slugs, wasComparing] = [ticked, isComparing];
    const isPanelInSight = !panel.hidden && panel.getBoundingClientRect().bottom > 0;
    tick([]);
    draw({ holdRows: !isPanelInSight });
    const box = slugs.map((slug) => boxes.get(slug)).findLast((own) => !own.closest("[hidden]"));
    if (box) box.focus({ preventScroll: Boolean(isPointer) });
    else focusOn(list.querySelector(".rb-list-count"));
    offerListUndo(list, "The ticks are cleared.", () => {
      isComparing = wasComparing;
      tick(slugs);
      draw({ holdRows: !isPanelInSight });
      focusOn(openButton.disabled ? clearButton : openButton);
    });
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
    isComparing = true;
    draw();
    panel.focus({ preventScroll: true });
    panel.scrollIntoView();
  });
  clearButton.addEventListener("click", clear);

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
    isComparing = known.length > 1;
    tick(known);
    draw();
  };
}
