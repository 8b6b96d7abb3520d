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

class Picker {
  #items = new Map(); // each entry's line, by its id
  #filters = el("div", { class: "rb-picker-filters" });
  #search = el("input", { type: "search", "aria-label": "Search", placeholder: "Search", autocapitalize: "off" });
  #status = el("p", { class: "rb-help", role: "status" });
  #groups = [el("ul"), el("ul")]; // the allowed, and the rest
  #divider = el("h3", {}, "Not allowed for this build");

  /** `field` has `read()` for the chosen ids, `write(ids)` and `options()`. */
  constructor(label, field, isOne) {
    Object.assign(this, { field, isOne });
    this.controls = el("div", { class: "rb-picker-controls rb-field", oninput: () => this.#narrow() }, this.#search, this.#filters);
    const done = el("button", { type: "button", class: "rb-button rb-button--primary" }, "Done");
    const list = [this.#groups[0], this.#divider, this.#groups[1]];
    this.dialog = openDialog(label, "rb-picker", this.controls, ...list, el("footer", {}, this.#status, done));
    done.addEventListener("click", () => this.dialog.close());
    this.dialog.addEventListener("toggle", (event) => event.target.matches("li > details") && showText(event), true);
  }

  fill({ options, room, repeat }, lists) {
    Object.assign(this, { room, repeat });
    this.rows = new Map(lists.flatMap((list) => [...list.rows]));
    this.controls.hidden = options.length <= FEW_ENTRIES;
    this.#filters.append(...(lists.length === 1 ? lists[0].filters : []).map(menuFor));
    for (const option of options) {
      this.#items.set(option.id, this.#line(option));
      this.#groups[Number(Boolean(option.against))].append(this.#items.get(option.id));
    }
    this.#mark(options);
    this.#narrow();
  }

  #line({ id, name }) {
    const row = this.rows.get(id);
    const about = row && [factsOf(row), row.element.querySelector(".rb-list-summary").textContent];
    const lines = (about ?? []).filter(Boolean).map((text) => el("small", {}, text));
    const summary = el("summary", {}, el("strong", {}, name), lines, el("small", { class: "rb-against" }));
    const attributes = { type: "button", class: "rb-button", "data-name": name };
    const button = el("button", { ...attributes, onclick: () => this.#choose(id) });
    return el("li", { "data-id": id }, el("details", {}, summary), button);
  }

  async #choose(id) {
    const chosen = this.field.read();
    if (chosen.includes(id) && !this.repeat) this.field.write(chosen.filter((each) => each !== id));
    else this.field.write(this.isOne ? [id] : [...chosen, id]);
    if (this.isOne) return this.dialog.close();
    this.#mark([]);
    // One choice can allow another. The lines stay where they are, under the player's thumb.
    const reply = await this.field.options();
    this.room = reply.room;
    this.#mark(reply.options);
  }

  #mark(options) {
    const set = (element, text) => element.textContent !== text && (element.textContent = text);
    for (const { id, against } of options) {
      const line = this.#items.get(id);
      if (line) set(line.querySelector(".rb-against"), against);
    }
    const chosen = this.field.read();
    for (const [id, { lastChild: button }] of this.#items) {
      const times = chosen.filter((each) => each === id).length;
      const verb = times && !this.repeat ? "Remove" : this.isOne ? "Choose" : "Add";
      if (!set(button, times && this.repeat ? `Add (${times})` : verb)) continue;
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
    const chosen = `${this.field.read().length}${this.room === null ? "" : ` of ${this.room}`} chosen`;
    const found = shown ? `${counted(shown, "entry", "entries")} listed` : "Nothing matches";
    this.#status.textContent = this.isOne ? found : `${chosen} · ${found}`;
  }
}

function menuFor({ key, title, values }) {
  // A word says which filter it is of, and a number or a yes does not.
  const label = (value) => (/\p{L}{4}/u.test(value) ? value : `${title} ${value}`);
  const options = values.map((value) => new Option(label(value), value));
  return el("select", { name: key, "aria-label": title }, new Option(title, ""), options);
}

export async function pick(label, field, isOne) {
  const reply = await field.options();
  const kinds = new Set(reply.options.map(({ id }) => id.slice(0, id.lastIndexOf("/"))));
  // Offline, a list may be missing. Names alone are enough to choose by.
  const lists = await Promise.all([...kinds].map((path) => listOf(path).catch(() => null)));
  new Picker(label, field, isOne).fill(reply, lists.filter(Boolean));
}
