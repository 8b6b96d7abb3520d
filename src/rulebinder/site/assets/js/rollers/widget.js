// What rollers and procedures share. A widget draws what it finds in storage, and draws again when
// that changes, so every widget in every tab agrees.
//
// A subclass gives `saved`, which is its own record or null, and `ask(request, typed)`, which gives
// Python's reply with a `save` function.

import { applyReceipt, Figures } from "../builds/figures.js";
import { SavedBuilds } from "../builds/saved.js";
import { isReady, whenAllowed } from "../python/client.js";
import { keepDrawing, keptDrawing } from "../shared/drawings.js";
import { listenToFields, valueOf } from "../shared/form.js";
import { Jobs } from "../shared/jobs.js";
import { morph } from "../shared/morph.js";
import { notify } from "../shared/notices.js";
import { el, parse, url } from "../shared/site.js";
import { isSame } from "../shared/storage.js";
import { addToLog } from "./log.js";
import { Values } from "./values.js";

// A last result is shown again through an evening, and not at next week's game.
const RESULT_MS = 12 * 60 * 60 * 1000;
const ASKS_FOR_RESULT = /^(roll|reroll|hand|band:|act:)/;

export const isRecent = (time) => Date.now() - time < RESULT_MS;
export const widgets = new WeakMap();

async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify("Copied.");
  } catch {
    notify("This browser will not copy it. Select the words instead.");
  }
}

export class Widget {
  #edits = 0;
  #followed = null; // the sources as they were when last drawn, or asked to be
  #sheetsBuild;

  /** A sheet's button gives its build's id, values for some of the fields, and what it costs. */
  constructor(section, { build = null, preset = {}, spends } = {}) {
    const { game, entry } = section.closest("[data-game]").dataset;
    Object.assign(this, { section, game, spends, name: `${entry}#${section.dataset.name}` });
    this.#sheetsBuild = build;
    this.values = new Values(game, preset);
    this.live = section.querySelector(".rb-live");
    this.jobs = new Jobs(section, (error) => notify(error.message));
    const spans = [...this.live.querySelectorAll("[data-prose]")];
    this.prose = new Map(spans.map((span) => [span.dataset.prose, span.cloneNode(true)]));
    widgets.set(section, this);

    listenToFields(this.live, (control) => {
      const apply = this.editor(control);
      return (change) => {
        apply(change);
        this.#edits += 1;
        section.classList.add("rb-earlier");
        if (!isReady()) section.classList.add("rb-stale");
        this.redraw();
      };
    });
    this.live.addEventListener("click", ({ target }) => {
      const { do: event, copy, repeats } = target.closest("[data-do], [data-copy]")?.dataset ?? {};
      if (event) this.send(event, repeats !== undefined);
      else if (copy) copyText(copy);
    });
    this.live.addEventListener("keydown", ({ key, target }) => {
      if (key !== "Enter" || !target.matches("input[type=text]")) return;
      // A procedure's set-up belongs to no one action, so Enter there takes none.
      target.closest(".rb-action, .rb-roll")?.querySelector("[data-do].rb-button")?.click();
    });
  }

  /** Those of the build that it reads. */
  get figures() {
    return new Figures(this.game, this.#sheetsBuild ?? new SavedBuilds(this.game).filling);
  }

  /** What the widget keeps of its own fields. */
  get typed() {
    return {};
  }

  /** True if what is saved cannot be shown by filling in the page's own drawing. */
  get isUnderWay() {
    return false;
  }

  /** Gives the function that applies a change to this field. */
  editor(control) {
    return () => this.values.set(control, this.figures.latest);
  }

  /** Shows what is saved as well as can be done without Python, and asks it for the rest. */
  open() {
    this.section.classList.add("rb-earlier");
    const sources = this.#sources();
    const kept = keptDrawing(this.name, sources);
    if (kept) this.#show(kept);
    const isRight = kept || !(this.#fillIn() || this.saved || this.figures.source);
    this.#showFilledFrom(this.figures.known);
    if (isRight) this.#followed = sources;
    this.follow();
  }

  follow() {
    const sources = this.#sources();
    if (sources === this.#followed) return;
    this.#followed = sources;
    whenAllowed().then(() => this.redraw());
  }

  redraw() {
    this.#followed = this.#sources();
    this.jobs.addRedraw(() => this.#exchange("", this.typed, this.#edits));
  }

  /** A button that `repeats` acts for each tap, even before the last has been answered. */
  send(event, repeats = false) {
    // What is typed after a tap is for the next one.
    const [typed, edits] = [this.typed, this.#edits];
    const job = () => this.#exchange(event, typed, edits);
    if (repeats) this.jobs.add(job);
    else this.jobs.addOnce(event, job);
  }

  #sharedFields() {
    return [...this.live.querySelectorAll("[data-memory]")];
  }

  /** What a step starts from. */
  #basis() {
    const { id, source } = this.figures;
    return JSON.stringify([this.saved, source && [id, source]]);
  }

  /** All that the drawing depends on. */
  #sources() {
    const { spec, ruleset } = this.section.dataset;
    const values = this.values.sourcesOf(this.#sharedFields());
    return JSON.stringify([spec ?? ruleset, this.typed, values]) + this.#basis();
  }

  /** Puts saved values in the page's own drawing. True if its figures are then wrong, and hidden. */
  #fillIn() {
    const { known, source } = this.figures;
    const [shared, own] = [this.values.remembered(known), { ...this.typed, ...this.values.preset }];
    let isStale = Boolean(source && !known) || Object.keys(own).length > 0;
    for (const control of this.live.querySelectorAll("[name]")) {
      const value = own[control.name] ?? shared[`@${control.dataset.memory}`];
      if (value == null || String(value) === String(valueOf(control))) continue;
      control[control.type === "checkbox" ? "checked" : "value"] = value;
      isStale = true;
    }
    this.section.classList.toggle("rb-stale", isStale);
    this.section.classList.toggle("rb-opening", this.isUnderWay);
    return isStale;
  }

  async #exchange(event, typed, edits) {
    let basis, sources, build, reply;
    // Python can be seconds away. If another tab moves on meanwhile, this starts again from there.
    do {
      basis = this.#basis();
      build = await this.figures.load(this.section.dataset.ruleset);
      const [remembered, over] = [this.values.remembered(build), this.values.over(build, typed)];
      sources = this.#sources();
      reply = await this.ask({ remembered, over, build, event }, typed);
    } while (basis !== this.#basis());
    const isCurrent = sources === this.#sources() && isSame(typed, this.typed);
    if (event) reply.save();
    this.#show(reply.html, () => edits !== this.#edits);
    this.#showFilledFrom(build);
    this.#followed = isCurrent ? this.#sources() : null;
    if (isCurrent) keepDrawing(this.name, this.#followed, reply.html);
    if (reply.receipt) applyReceipt(this.game, reply.receipt);
    addToLog(reply.log);
    this.follow();
    // A sheet's button rolls only if nothing is left to set.
    if (!ASKS_FOR_RESULT.test(event) && !reply.log.length) return;
    this.section.classList.remove("rb-earlier");
    const shown = this.live.querySelector(".rb-real-dice") ?? this.live.querySelector(".rb-result");
    shown?.scrollIntoView({ block: "nearest" });
  }

  #show(html, keepsTyped) {
    const next = parse(html);
    for (const span of next.querySelectorAll("[data-prose]")) {
      span.replaceWith(this.prose.get(span.dataset.prose)?.cloneNode(true) ?? "");
    }
    this.section.classList.remove("rb-stale", "rb-opening");
    morph(this.live, next, keepsTyped);
  }

  #showFilledFrom(build) {
    const isFilled = ({ dataset }) => Object.hasOwn(build.values, dataset.memory);
    const name = build && this.#sharedFields().some(isFilled) ? String(build.name) : undefined;
    const shown = this.section.querySelector(".rb-filled-from");
    if (name === shown?.lastChild.textContent) return;
    shown?.remove();
    if (name === undefined) return;
    const link = el("a", { href: url(`${this.game}/builder/`) }, name);
    const line = el("p", { class: "rb-filled-from rb-screen-only" }, "Filled in from ", link);
    // A roller's fields are at its foot, and a procedure's at its head.
    this.live[this.section.matches(".rb-roll") ? "after" : "before"](line);
  }
}
