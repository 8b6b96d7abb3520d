// The open build: its edits are saved at once, and Python redraws its sheet.

import { call, isReady } from "../python/client.js";
import { activeBuild } from "../rollers/memory.js";
import { listenToFields } from "../shared/form.js";
import { Jobs } from "../shared/jobs.js";
import { morph } from "../shared/morph.js";
import { notify } from "../shared/notices.js";
import { parse } from "../shared/site.js";
import { showPaper } from "./paper.js";
import { quickRoll } from "./quick-roll.js";
import { blankBuild, nameOf, SavedBuilds } from "./saved.js";
import { listenToTrackers } from "./trackers.js";

export class Sheet {
  id = null; // until a new build's first edit
  build = blankBuild();
  drawn = null;
  #edits = 0;

  constructor(element) {
    this.element = element;
    this.jobs = new Jobs(element, (error) => this.tell(error.message));
    this.saved = new SavedBuilds(element.dataset.game);
    listenToFields(this.part("form"), (change) => this.edit((build) => change(build.inputs)));
    listenToTrackers(this.part("use"), (change) => this.edit((build) => change(build.trackers)));
    element.addEventListener("input", ({ target }) => {
      const { text } = target.dataset;
      if (text) this.edit((build) => (build[text] = target.value));
    });
    element.addEventListener("click", ({ target }) => {
      const { action, quick, view } = target.closest("button")?.dataset ?? {};
      if (action) this.jobs.add(() => this.#draw("act", { action }));
      if (quick) this.jobs.add(() => quickRoll(JSON.parse(quick), this.drawn?.values ?? {}));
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

  open(id, build = this.saved.get(id)) {
    [this.id, this.build, this.drawn] = [build ? id : null, build ?? blankBuild(), null];
    this.#edits += 1;
    for (const box of this.element.querySelectorAll("[data-text]")) {
      box.value = this.build[box.dataset.text] ?? "";
    }
    this.saved.list.update((list) => ({ ...list, open: this.id }));
    // The fields on show belong to another build until this one is drawn.
    this.part("sheet").inert = Boolean(build) || isReady();
    this.part("link").hidden = true;
    this.tell("");
    this.#list();
    this.redraw();
  }

  add(build) {
    this.open(this.saved.put(null, build), build);
  }

  edit(change) {
    // Another tab may have changed this build since it was opened here.
    this.build = this.saved.get(this.id) ?? this.build;
    change(this.build);
    this.#edits += 1;
    this.id = this.saved.put(this.id, this.build);
    this.part("link").hidden = true;
    this.#list();
    this.redraw();
  }

  redraw() {
    this.jobs.addRedraw(() => this.#draw("draw"));
  }

  async ask(name, request) {
    if (!isReady()) this.part("waiting").textContent = "Getting the builder ready…";
    try {
      const reply = await call(`builder.${name}`, { ruleset: this.element.dataset.ruleset, ...request });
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
      this.id = this.saved.put(this.id, this.build);
      this.#list();
    }
    // After a later edit, a redraw is on its way.
    if (!isCurrent) return;
    this.drawn = reply;
    morph(this.part("faults"), parse(reply.faults));
    morph(this.part("form"), parse(reply.form));
    morph(this.part("use"), parse(reply.play));
    this.part("sheet").inert = false;
    // Offline, an entry's text may be missing. The Print button tries again, and says so.
    if (this.element.isConnected) showPaper(this.element.parentElement, reply).catch(() => {});
    const fills = this.id && this.saved.list.read().fills;
    activeBuild(this.saved.game).write(fills ? { name: named.name, values: reply.values } : null);
  }

  #offerUndo(keys) {
    const { id, build } = this;
    if (!keys.some((key) => key in build.inputs)) return;
    const earlier = Object.fromEntries(keys.map((key) => [key, build.inputs[key]]));
    const run = () => this.id === id && this.edit(({ inputs }) => Object.assign(inputs, earlier));
    notify("The roll has replaced earlier figures.", { action: { label: "Undo", run } });
  }

  #list() {
    const options = this.saved.all().map(([id, build]) => new Option(nameOf(build), id));
    if (!this.id) options.push(new Option("New build", ""));
    this.part("builds").replaceChildren(...options);
    this.part("builds").value = this.id ?? "";
  }
}
