// Makes a list's controls work, and keeps their state in the address.

import { notify } from "../shared/notices.js";
import { el } from "../shared/site.js";
import { setUpComparing } from "./compare.js";
import { offerListUndo, withdrawUndo } from "./undo.js";
import { isUsable, matcher, readRows, sorted } from "./view.js";

const DEFAULT_SORT = "name";
const mounted = new WeakSet();

/** The list's part of the address. Several lists on a page each put their id before their keys. */
function addressFor(list) {
  const alone = document.querySelectorAll(".rb-list").length === 1;
  const prefix = alone ? "" : `${list.dataset.list.replace("/", ".")}.`;
  const path = location.pathname;
  return {
    read: (name) => new URLSearchParams(location.search).get(prefix + name) ?? "",
    write(name, value) {
      if (location.pathname !== path) return;
      const address = new URL(location);
      if ((address.searchParams.get(prefix + name) ?? "") === value) return;
      if (value) address.searchParams.set(prefix + name, value);
      else address.searchParams.delete(prefix + name);
      history.replaceState(history.state, "", address);
    },
  };
}

function describe(control) {
  return `${control.getAttribute("aria-label")}: ${control.selectedOptions?.[0].text ?? control.value}`;
}

function setUpHeadings(table, sortBy) {
  const headings = [...table.tHead.rows[0].cells];
  for (const heading of headings) {
    const onclick = () =>
      sortBy((heading.ariaSort === "ascending" ? "-" : "") + heading.dataset.key);
    heading.replaceChildren(el("button", { type: "button", onclick }, heading.textContent));
  }
  return (sort) => {
    const directions = {
      [sort]: "ascending",
      [sort.slice(1)]: sort[0] === "-" ? "descending" : null,
    };
    for (const heading of headings) heading.ariaSort = directions[heading.dataset.key] ?? null;
  };
}

function setUp(list) {
  const part = (name) => list.querySelector(`.rb-list-${name}`);
  const [form, table] = [part("controls"), part("table")];
  const controls = [...form.querySelectorAll("[name]")];
  const sortControl = controls.find((control) => control.name === "sort");
  const filters = controls.filter((control) => control !== sortControl);
  const rows = readRows(table);
  const address = addressFor(list);
  const total = part("count").textContent;
  let order = DEFAULT_SORT;

  const showSort = setUpHeadings(table, (sort) => {
    sortControl.value = sort;
    changed();
  });
  const restoreComparison = setUpComparing(list, rows, address);

  function draw() {
    const active = filters.filter((control) => control.value.trim() && isUsable(control));
    const matches = matcher(new Map(active.map((control) => [control.name, control.value])));
    let shown = 0;
    for (const row of rows) {
      row.element.hidden = !matches(row);
      if (!row.element.hidden) shown++;
    }
    if (order !== sortControl.value) {
      order = sortControl.value;
      const inOrder = order === DEFAULT_SORT ? rows : sorted(rows, order);
      table.tBodies[0].replaceChildren(...inOrder.map((row) => row.element));
    }
    showSort(order);
    part("count").textContent = active.length ? `${shown.toLocaleString("en")} of ${total}` : total;
    part("active").textContent = active.map(describe).join("; ");
    part("clear").hidden = !active.length;
    part("none").hidden = shown > 0;
  }

  function changed() {
    withdrawUndo(list);
    for (const control of filters) address.write(control.name, control.value);
    address.write("sort", sortControl.value === DEFAULT_SORT ? "" : sortControl.value);
    draw();
  }

  function clearFilters() {
    const values = filters.map((control) => control.value);
    for (const control of filters) control.value = "";
    changed();
    // Not the text box, as a phone's keyboard would then cover Undo.
    part("more").querySelector("summary").focus();
    offerListUndo(list, "The filters are cleared.", () => {
      filters.forEach((control, at) => (control.value = values[at]));
      changed();
      part("clear").focus();
    });
  }

  function restore() {
    for (const control of controls) {
      const blank = control === sortControl ? DEFAULT_SORT : "";
      // `?school=Fire` is how people type `?is.school=Fire`.
      const typed = control.name.replace(/^is\.(?!q$|sort$|compare$)/, "");
      const wanted = address.read(control.name) || address.read(typed) || blank;
      if (typed !== control.name && address.read(typed)) {
        address.write(typed, "");
        address.write(control.name, wanted);
      }
      control.value = wanted;
      if (control.value === wanted && (!wanted || isUsable(control))) continue;
      control.value = blank;
      notify(
        `Part of this link does not fit the list, and is ignored: ${control.name}=${wanted.slice(0, 40)}`,
        { sticky: true },
      );
    }
    draw();
    restoreComparison();
  }

  form.addEventListener("input", changed);
  form.addEventListener("submit", (event) => event.preventDefault());
  part("clear").addEventListener("click", clearFilters);
  list.addEventListener("rb:address", restore);
  restore();
  // Where there is room, the filters need not be asked for.
  if (matchMedia("(min-width: 60em)").matches) part("more").open = true;
}

export function mountLists(element) {
  withdrawUndo();
  for (const list of element.querySelectorAll(".rb-list")) {
    if (!mounted.has(list)) setUp(list);
    mounted.add(list);
  }
}

export function startLists() {
  // Instant navigation keeps the page when only the query changes.
  let path = location.pathname;
  const restore = () => {
    if (location.pathname === path) {
      for (const list of document.querySelectorAll(".rb-list"))
        list.dispatchEvent(new Event("rb:address"));
    }
    path = location.pathname;
  };
  addEventListener("popstate", restore);
  document.addEventListener("click", (event) => event.target.closest("a[href]") && restore());
}
