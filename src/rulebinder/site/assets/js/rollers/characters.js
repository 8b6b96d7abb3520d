// Chooses whose run a procedure shows, where several procedures share one run for each character.

import { showOptions } from "../shared/form.js";
import { keepSafe } from "../shared/keeping.js";
import { offerUndo } from "../shared/notices.js";
import { el } from "../shared/site.js";
import { newId, store, storedNames } from "../shared/storage.js";
import { runRecord } from "./runs.js";

const field = (label, control) => el("label", { class: "rb-field" }, el("span", {}, label), control);
const button = (label, name, onclick) =>
  el("button", { type: "button", class: "rb-button", "aria-label": name, onclick }, label);

export class Characters {
  #widget;
  #run;
  #chosen;
  #menu = el("select", { onchange: ({ target }) => this.#choose(target.value) });
  #box = el("input", { maxlength: 100, autocomplete: "off", oninput: () => this.#rename() });
  #another = button("Add another", "Add another character", () => this.#add());
  #delete = button("Delete", "Delete this character", () => this.#remove());

  constructor(widget) {
    [this.#widget, this.#run] = [widget, widget.section.dataset.run];
    this.#chosen = store(`character:${this.#run}`, { valid: (data) => typeof data === "string" });
    const names = this.#records();
    /** The name of the record on show. */
    this.current = names.find((name) => name === this.#chosen.read()) ?? names[0];
    widget.live.before(
      el(
        "div",
        { class: "rb-characters rb-screen-only" },
        field("Character", this.#menu),
        this.#another,
        field("Character’s name", this.#box),
        this.#delete,
      ),
    );
  }

  get isSeveral() {
    return this.#records().length > 1;
  }

  show() {
    const names = [...new Set([...this.#records(), this.current])];
    const options = names.map((name, place) => [this.#nameOf(name) || `Character ${place + 1}`, name]);
    showOptions(this.#menu, options, this.current);
    this.#menu.parentElement.hidden = this.#delete.hidden = names.length < 2;
    const typed = runRecord(this.current).read().name ?? "";
    if (this.#box.value !== typed) this.#box.value = typed;
  }

  /** The first release gave each procedure a run of its own, which is still offered on its page. */
  #records() {
    const saved = storedNames("procedure:");
    const records = [...new Set([this.#widget.name, this.#run])].flatMap((name) => [
      ...(saved.includes(name) ? [name] : []),
      ...storedNames(`procedure:${name}:`).map((id) => `${name}:${id}`),
    ]);
    return records.length ? records : [this.#run];
  }

  #nameOf(record) {
    const unnamed = record.startsWith(this.#run) ? "" : "Earlier run";
    return String(runRecord(record).read().name ?? "").trim() || unnamed;
  }

  /** A step that is still on its way is for the character that it was taken for. */
  #choose(record) {
    this.#widget.jobs.add(() => {
      this.current = record;
      this.#widget.section.classList.add("rb-earlier");
      this.#chosen.write(record);
      this.#widget.redraw();
    });
  }

  #rename() {
    runRecord(this.current).update((run) => ({ ...run, name: this.#box.value }));
    keepSafe();
  }

  #add() {
    const record = `${this.#run}:${newId()}`;
    // The one on show may not be saved yet.
    for (const each of [this.current, record]) runRecord(each).update(() => {});
    this.#choose(record);
    this.#widget.jobs.add(() => this.#box.focus());
  }

  #remove() {
    const [record, { label }] = [this.current, this.#menu.selectedOptions[0]];
    const run = runRecord(record).read();
    runRecord(record).write(null);
    this.#choose(this.#records()[0]);
    this.#another.focus();
    const restore = () => {
      runRecord(record).write(run);
      this.#choose(record);
    };
    offerUndo(`${label} is deleted.`, restore, { sticky: true });
  }
}
