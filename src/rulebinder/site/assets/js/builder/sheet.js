// The open build. Each edit is saved at once, and the sheet follows what is saved, whoever changed it.

import { applyReceipt, Figures } from "../builds/figures.js";
import { blankBuild, nameOf, SavedBuilds } from "../builds/saved.js";
import { call, isReady, whenAllowed } from "../python/client.js";
import { keepDrawing, keptDrawing } from "../shared/drawings.js";
import { listenToFields, showOptions } from "../shared/form.js";
import { Jobs } from "../shared/jobs.js";
import { morph } from "../shared/morph.js";
import { offerUndo } from "../shared/notices.js";
import { parse } from "../shared/site.js";
import { isSame } from "../shared/storage.js";
import { showPaper } from "./paper.js";
import { pick } from "./picker.js";
import { quickRoll } from "./quick-roll.js";
import { isBeingTypedIn, listenToTrackers } from "./trackers.js";

export class Sheet {
  id = null; // until a new build's first edit
  drawn = null;
  #followed = null; // the sources as they were when last drawn, or asked to be

  #picking = {};

  constructor(element) {
    this.element = element;
    this.jobs = new Jobs(element, (error) => this.tell(error.message));
    this.saved = new SavedBuilds(element.dataset.game);
    for (const part of ["form", "use"]) listenToFields(this.part(part), () => this.#inputEditor());
    listenToTrackers(this.part("use"), () =>
      this.#editor((id, change) => new Figures(this.saved.game, id).changeCounters(change)),
    );
    element.addEventListener("input", ({ target: { dataset, value } }) => {
      const edit = dataset.text && this.#editor((id, change) => this.saved.change(id, change));
      if (edit) edit((build) => (build[dataset.text] = value));
    });
    element.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      const { action, quick, view, choose } = button?.dataset ?? {};
      if (view) this.showView(view);
      if (choose) this.jobs.addOnce(choose, () => this.#choose(button));
      if (!action && !quick) return;
      const id = this.#savedId();
      if (action) this.jobs.addOnce(action, () => this.#act(id, action));
      else this.jobs.addOnce(quick, () => quickRoll(JSON.parse(quick), id, (costs) => this.#spend(id, costs)));
    });
  }

  get build() {
    return this.saved.get(this.id) ?? blankBuild();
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
    this.saved.note({ view });
  }

  open(id) {
    [this.id, this.drawn, this.#followed] = [this.saved.get(id) ? id : null, null, null];
    this.saved.note({ open: this.id });
    // The fields on show belong to another build until this one is drawn.
    this.part("sheet").inert = Boolean(this.id) || isReady();
    this.tell("");
    const kept = keptDrawing(this.saved.game, this.#sources());
    if (kept) this.#show(kept);
    this.follow();
  }

  /** Of two tabs with a build each, rollers take that of the one last used. */
  claim() {
    if (this.saved.get(this.id)) this.saved.note({ open: this.id });
  }

  /** `isAsked` if the player has just made the change, here. */
  follow(isAsked = false) {
    if (this.id && !this.saved.get(this.id)) return this.open(this.saved.list.read().open);
    this.#showShelf();
    if (this.#sources() === this.#followed) return;
    this.#followed = this.#sources();
    this.part("link").hidden = true;
    for (const box of this.element.querySelectorAll("[data-text]")) {
      const text = this.build[box.dataset.text] ?? "";
      if (box.value !== text) box.value = text;
    }
    const redraw = () => this.jobs.addRedraw(() => this.#draw());
    if (isAsked) redraw();
    else whenAllowed().then(redraw);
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

  #sources() {
    return JSON.stringify([this.element.dataset.ruleset, this.id, this.build]);
  }

  #savedId() {
    this.id ??= this.saved.add(blankBuild());
    this.claim();
    return this.id;
  }

  /** Gives a function that has `save(id, change)` alter the build that is open now. */
  #editor(save) {
    const id = this.#savedId();
    return (change) => {
      save(id, change);
      this.follow(true);
    };
  }

  #inputEditor() {
    return this.#editor((id, change) => this.saved.change(id, (build) => change(build.inputs)));
  }

  async #choose(button) {
    const [{ choose: key, label }, isOne] = [button.dataset, !button.closest("[data-list]")];
    const write = (ids) => this.#inputEditor()((inputs) => (inputs[key] = isOne ? (ids[0] ?? "") : ids));
    const picker = await pick(label, await this.#options(key), isOne, write);
    this.#picking = { key, picker };
  }

  #options(key) {
    return this.ask("options", { build: this.build, key });
  }

  async #spend(id, spends) {
    const build = this.saved.get(id);
    const request = { build: { ...build, name: nameOf(build) }, id, spends };
    const { receipt, undo, html } = await this.ask("spend", request);
    const apply = (changes) => {
      applyReceipt(this.saved.game, changes);
      this.follow(true);
    };
    if (receipt) apply(receipt);
    return { html, undo: () => apply(undo) };
  }

  async #draw() {
    const [sources, { build }] = [this.#sources(), this];
    const reply = await this.ask("draw", { build: { ...build, name: nameOf(build) } });
    // After a later change, another drawing is on its way.
    if (sources !== this.#sources()) return;
    const figures = new Figures(this.saved.game, this.id);
    if (this.id) figures.keep(reply.figures, figures.source, this.element.dataset.ruleset);
    keepDrawing(this.saved.game, sources, reply);
    this.#show(reply);
    // One choice can allow another, and another tab can choose too.
    const { key, picker } = this.#picking;
    const options = picker?.dialog.open && (await this.#options(key));
    if (options && sources === this.#sources()) picker.follow(options);
  }

  #show(drawing) {
    this.drawn = drawing;
    const [form, rolled] = [parse(drawing.form), keptDrawing(`${this.saved.game}:dice`, this.id)];
    for (const slot of form.querySelectorAll("[data-dice-of]")) {
      if (slot.dataset.diceOf === rolled?.action) slot.append(parse(rolled.dice));
    }
    this.part("sheet").inert = false;
    morph(this.part("faults"), parse(drawing.faults));
    morph(this.part("form"), form);
    morph(this.part("use"), parse(drawing.play), isBeingTypedIn);
    // Offline, an entry's text may be missing. The Print button tries again, and says so.
    if (this.element.isConnected) showPaper(this.element.parentElement, drawing).catch(() => {});
  }

  async #act(id, action) {
    const build = this.saved.get(id);
    if (!build) return;
    const { changes, dice } = await this.ask("act", { build, action });
    // An action starts from what the build holds, and another tab may have changed that meanwhile.
    if (!isSame(build.inputs, this.saved.get(id)?.inputs)) return this.#act(id, action);
    const set = (values) => this.saved.change(id, ({ inputs }) => Object.assign(inputs, values));
    const earlier = Object.keys(changes).map((key) => [key, build.inputs[key]]);
    keepDrawing(`${this.saved.game}:dice`, id, { action, dice });
    set(changes);
    // The dice are new, even if they came to the same figures.
    this.#followed = null;
    this.follow(true);
    if (earlier.every(([, value]) => value === undefined)) return;
    offerUndo("The roll has replaced earlier figures.", () => {
      keepDrawing(`${this.saved.game}:dice`, id, null);
      set(Object.fromEntries(earlier));
    });
  }

  #showShelf() {
    const options = this.saved.all().map(([id, build]) => [nameOf(build), id]);
    if (!this.id) options.push(["New build", ""]);
    showOptions(this.part("builds"), options, this.id ?? "");
    this.part("fills").checked = this.saved.list.read().fills;
  }
}
