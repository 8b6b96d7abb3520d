// Chooses among a kind's entries. Python says which are allowed, and the kind's own list page gives
// their summaries and filters.

import { holds, readRows, searchable } from "../lists/view.js";
import { openDialog } from "../shared/dialog.js";
import { fetchEntry, fetchPage, memoized } from "../shared/fetching.js";
import { el, mountAll } from "../shared/site.js";
import { counted } from "../shared/text.js";

const MOST_VALUES = 40;
const FEW_ENTRIES = 12; // no more than these need no search

/** The list's rows by entry id, and for each column that can filter, its title and its values. */
const listOf = memoized(async (path) => {
  const page = await fetchPage(`${path}/`);
  const table = page.querySelector(".rb-list-table");
  const rows = readRows(table);
  const filters = [...table.tHead.rows[0].cells].slice(1).map(({ dataset: { key }, textContent }) => {
    const menu = page.querySelector(`select[name="is.${CSS.escape(key)}"]`);
    const numbers = rows.map((row) => row.cells.get(key)).filter((cell) => cell.number !== null);
    const values = menu
      ? [...menu.options].slice(1).map((option) => option.value)
      : [...new Set(numbers.sort((a, b) => a.number - b.number).map((cell) => cell.text))];
    return { key, title: textContent, values };
  });
  const byId = new Map(rows.map((row) => [`${path}/${row.element.dataset.slug}`, row]));
  return { rows: byId, filters: filters.filter(({ values }) => values[1] && !values[MOST_VALUES]) };
});

function factsOf(row) {
  const cells = [...row.element.cells].slice(1).filter((cell) => !cell.hidden && cell.textContent);
  const fact = ({ dataset, textContent }) =>
    /^[\d+−-]/.test(textContent) && dataset.number && !/\p{L}{2}/u.test(textContent)
      ? `${dataset.label} ${textContent}`
      : textContent;
  return cells.slice(0, 3).map(fact).join(" · ");
}

async function showText({ target: details }) {
  if (!details.open || details.querySelector(".rb-entry")) return;
  const failed = () => el("p", {}, "This entry could not be loaded. Check your connection.");
  const entry = await fetchEntry(details.parentElement.dataset.id, 3).catch(failed);
  details.replaceChildren(details.firstChild, entry);
  mountAll(entry);
}

/** True if the text was new. */
function setText(element, text) {
  const isNew = element.textContent !== text;
  if (isNew) element.textContent = text;
  return isNew;
}

class Picker {
  #items = new Map(); // each entry's line, by its id
  #filters = el("div", { class: "rb-picker-filters" });
  #search = el("input", { type: "search", "aria-label": "Search", placeholder: "Search", autocapitalize: "off" });
  #status = el("p", { class: "rb-help", role: "status" });
  #groups = [el("ul"), el("ul")]; // the allowed, and the rest
  #divider = el("h3", {}, "Not allowed for this build");

  constructor(label, isOne, write) {
    Object.assign(this, { isOne, write });
    const listening = { class: "rb-picker-controls rb-field", oninput: () => this.#narrow() };
    this.controls = el("div", listening, this.#search, this.#filters);
    const done = el("button", { type: "button", class: "rb-button rb-button--primary" }, "Done");
    const [[allowed, rest], footer] = [this.#groups, el("footer", {}, this.#status, done)];
    this.dialog = openDialog(label, "rb-picker", this.controls, allowed, this.#divider, rest, footer);
    done.addEventListener("click", () => this.dialog.close());
  }

  fill(reply, lists) {
    const { options } = reply;
    this.rows = new Map(lists.flatMap((list) => [...list.rows]));
    this.controls.hidden = options.length <= FEW_ENTRIES;
    this.#filters.append(...(lists.length === 1 ? lists[0].filters : []).map(menuFor));
    for (const option of options) {
      this.#items.set(option.id, this.#line(option));
      this.#groups[Number(Boolean(option.against))].append(this.#items.get(option.id));
    }
    this.follow(reply);
    this.#narrow();
  }

  #line({ id, name }) {
    const row = this.rows.get(id);
    const about = row && [factsOf(row), row.element.querySelector(".rb-list-summary").textContent];
    const lines = (about ?? []).filter(Boolean).map((text) => el("small", {}, text));
    const summary = el("summary", {}, el("strong", {}, name), lines, el("small", { class: "rb-against" }));
    const attributes = { type: "button", class: "rb-button", "data-name": name };
    const button = el("button", { ...attributes, onclick: () => this.#choose(id) });
    return el("li", { "data-id": id }, el("details", { ontoggle: showText }, summary), button);
  }

  #choose(id) {
    const others = this.chosen.filter((each) => each !== id);
    const isDropped = others.length < this.chosen.length && !this.repeat;
    this.chosen = isDropped ? others : this.isOne ? [id] : [...this.chosen, id];
    this.write(this.chosen);
    if (this.isOne) this.dialog.close();
    else this.#mark();
  }

  /** The lines stay where they are, under the player's thumb. */
  follow({ options, chosen, room, repeat }) {
    Object.assign(this, { chosen, room, repeat });
    for (const { id, against } of options) setText(this.#items.get(id).querySelector(".rb-against"), against);
    this.#mark();
  }

  #mark() {
    for (const [id, { lastChild: button }] of this.#items) {
      const times = this.chosen.filter((each) => each === id).length;
      const verb = times && !this.repeat ? "Remove" : this.isOne ? "Choose" : "Add";
      if (!setText(button, times && this.repeat ? `Add (${times})` : verb)) continue;
      button.setAttribute("aria-label", `${verb} ${button.dataset.name}`);
      button.parentElement.classList.toggle("rb-chosen", times > 0);
    }
    this.#say();
  }

  #narrow() {
    const [isFound, menus] = [holds(this.#search.value), [...this.#filters.querySelectorAll("select")]];
    const passes = (row) =>
      menus.every(({ name, value }) => {
        const cell = row?.cells.get(name);
        return !value || cell?.text === value || cell?.choices.includes(value);
      });
    for (const [id, line] of this.#items) {
      const row = this.rows.get(id);
      line.hidden = !(isFound(row?.words ?? searchable(line.lastChild.dataset.name)) && passes(row));
    }
    this.#divider.hidden = !this.#groups[1].querySelector(":scope > :not([hidden])");
    this.dialog.scrollTop = 0;
    this.#say();
  }

  #say() {
    const shown = [...this.#items.values()].filter((line) => !line.hidden).length;
    const chosen = `${this.chosen.length}${this.room === null ? "" : ` of ${this.room}`} chosen`;
    const found = shown ? `${counted(shown, "entry", "entries")} listed` : "Nothing matches";
    setText(this.#status, this.isOne ? found : `${chosen} · ${found}`);
  }
}

function menuFor({ key, title, values }) {
  // A word says which filter it is of, and a number or a yes does not.
  const label = (value) => (/\p{L}{4}/u.test(value) ? value : `${title} ${value}`);
  const options = values.map((value) => new Option(label(value), value));
  return el("select", { name: key, "aria-label": title }, new Option(title, ""), options);
}

/** `reply` is Python's, and `write(ids)` saves what is chosen. */
export async function pick(label, reply, isOne, write) {
  const kinds = new Set(reply.options.map(({ id }) => id.slice(0, id.lastIndexOf("/"))));
  // Offline, a list may be missing. Names alone are enough to choose by.
  const lists = await Promise.all([...kinds].map((path) => listOf(path).catch(() => null)));
  const picker = new Picker(label, isOne, write);
  picker.fill(reply, lists.filter(Boolean));
  return picker;
}
