// The open build: its edits are saved at once, and Python redraws its sheet.

import { notify } from "../notices.js";
import { listenToFields } from "../play/form.js";
import { activeBuild } from "../play/memory.js";
import { morph, parse } from "../play/morph.js";
import { call, isReady } from "../play/python.js";
import { quickRoll } from "./quick.js";
import { blankBuild, nameOf, Shelf } from "./shelf.js";
import { listenToTrackers } from "./trackers.js";

export class Sheet {
  id = null; // until a new build's first edit
  build = blankBuild();
  drawn = null;
  #edits = 0;
  #queue = Promise.resolve();
  #redrawQueued = false;

  constructor(element) {
    this.element = element;
    this.shelf = new Shelf(element.dataset.game);
    listenToFields(this.part("form"), (change) => this.edit((build) => change(build.inputs)));
    listenToTrackers(this.part("use"), (change) => this.edit((build) => change(build.trackers)));
    element.addEventListener("input", ({ target }) => {
      const { text } = target.dataset;
      if (text) this.edit((build) => (build[text] = target.value));
    });
    element.addEventListener("click", ({ target }) => {
      const { action, quick, view } = target.closest("button")?.dataset ?? {};
      if (action) this.inTurn(() => this.#draw("act", { action }));
      if (quick) this.inTurn(() => quickRoll(JSON.parse(quick), this.drawn?.values ?? {}));
      if (view) this.showView(view);
    });
  }

  part(name) {
    return this.element.querySelector(`[data-part="${name}"]`);
  }

  tell(trouble) {
    this.part("trouble").textContent = trouble;
    if (trouble) this.part("trouble").scrollIntoView({ block: "center" });
  }

  showView(view) {
    for (const button of this.element.querySelectorAll("[data-view]")) {
      button.setAttribute("aria-pressed", button.dataset.view === view);
      this.part(button.dataset.view).hidden = button.dataset.view !== view;
    }
  }

  open(id, build = this.shelf.get(id)) {
    [this.id, this.build, this.drawn] = [build ? id : null, build ?? blankBuild(), null];
    this.#edits += 1;
    for (const box of this.element.querySelectorAll("[data-text]")) {
      box.value = this.build[box.dataset.text] ?? "";
    }
    this.shelf.list.update((list) => ({ ...list, open: this.id }));
    // The fields on show belong to another build until this one is drawn.
    this.part("sheet").inert = Boolean(build) || isReady();
    this.part("link").hidden = true;
    this.tell("");
    this.#list();
    this.redraw();
  }

  add(build) {
    this.open(this.shelf.put(null, build), build);
  }

  edit(change) {
    // Another tab may have changed this build since it was opened here.
    this.build = this.shelf.get(this.id) ?? this.build;
    change(this.build);
    this.#edits += 1;
    this.id = this.shelf.put(this.id, this.build);
    this.part("link").hidden = true;
    this.#list();
    this.redraw();
  }

  redraw() {
    if (this.#redrawQueued) return;
    this.#redrawQueued = true;
    this.inTurn(() => {
      this.#redrawQueued = false;
      return this.#draw("draw");
    });
  }

  inTurn(job) {
    this.#queue = this.#queue.then(job).catch((error) => this.tell(error.message));
  }

  async ask(name, request) {
    if (!isReady()) this.part("waiting").textContent = "Getting the builder ready…";
    try {
      const reply = await call(`builder.${name}`, { book: this.element.dataset.book, ...request });
      if (reply.trouble) throw new Error(reply.trouble);
      return reply;
    } finally {
      this.part("waiting").textContent = "";
    }
  }

  async #draw(name, request) {
    const [edits, id] = [this.#edits, this.id];
    const named = { ...structuredClone(this.build), name: nameOf(this.build) };
    const reply = await this.ask(name, { build: named, ...request });
    if (id !== null && id !== this.id) return;
    const isCurrent = edits === this.#edits;
    if (reply.changes) {
      this.#offerUndo(Object.keys(reply.changes));
      Object.assign(this.build.inputs, reply.changes);
      this.id = this.shelf.put(this.id, this.build);
      this.#list();
    }
    // After a later edit, a redraw is on its way.
    if (!isCurrent) return;
    this.drawn = reply;
    morph(this.part("faults"), parse(reply.faults));
    morph(this.part("form"), parse(reply.form));
    morph(this.part("use"), parse(reply.play));
    this.part("sheet").inert = false;
    this.element.parentElement.querySelector(".rb-paper")?.remove();
    const fills = this.id && this.shelf.list.read().fills;
    activeBuild(this.shelf.game).write(fills ? { name: named.name, values: reply.values } : null);
  }

  #offerUndo(keys) {
    const { id, build } = this;
    if (!keys.some((key) => key in build.inputs)) return;
    const earlier = Object.fromEntries(keys.map((key) => [key, build.inputs[key]]));
    const run = () => this.id === id && this.edit(({ inputs }) => Object.assign(inputs, earlier));
    notify("The roll has replaced earlier figures.", { action: { label: "Undo", run } });
  }

  #list() {
    const options = this.shelf.all().map(([id, build]) => new Option(nameOf(build), id));
    if (!this.id) options.push(new Option("New build", ""));
    this.part("builds").replaceChildren(...options);
    this.part("builds").value = this.id ?? "";
  }
}
