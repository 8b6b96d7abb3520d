// What rollers and procedures share: fields, taps, and redrawing from Python.

import { listenToFields, valueOf } from "../shared/form.js";
import { Jobs } from "../shared/jobs.js";
import { morph } from "../shared/morph.js";
import { notify } from "../shared/notices.js";
import { el, parse, url } from "../shared/site.js";
import { addToLog } from "./log.js";
import { activeBuild, remember, remembered } from "./memory.js";

export const widgets = new WeakMap();

export class Widget {
  #edits = 0;

  constructor(section) {
    this.section = section;
    this.live = section.querySelector(".rb-live");
    this.game = section.closest("[data-game]").dataset.game;
    this.typed = {};
    this.jobs = new Jobs(section, (error) => notify(error.message));
    const spans = [...this.live.querySelectorAll("[data-prose]")];
    this.prose = new Map(spans.map((span) => [span.dataset.prose, span.cloneNode(true)]));
    widgets.set(section, this);

    listenToFields(this.live, (change, control) => this.#edit(change, control));
    this.live.addEventListener("click", ({ target }) => {
      const event = target.closest("[data-do]")?.dataset.do;
      if (event) this.send(event);
    });
    this.live.addEventListener("keydown", ({ key, target }) => {
      if (key !== "Enter" || !target.matches("input[type=text]")) return;
      (target.closest(".rb-action") ?? this.live).querySelector("[data-do].rb-button")?.click();
    });
  }

  get given() {
    return { ...remembered(this.game), ...this.typed };
  }

  /** True while a procedure is under way: it then ignores remembered values. */
  get isLocked() {
    return false;
  }

  /** Shows remembered values at once, and has Python work out what follows from them. */
  recall() {
    const { given } = this;
    let differs = Object.keys(this.typed).length > 0;
    for (const control of this.live.querySelectorAll("[data-memory]")) {
      const value = given[control.name] ?? given[`@${control.dataset.memory}`];
      if (value == null || String(value) === String(valueOf(control))) continue;
      control[control.type === "checkbox" ? "checked" : "value"] = value;
      differs = true;
    }
    this.#showFilledFrom();
    if (differs || this.isLocked) this.redraw();
  }

  redraw() {
    this.jobs.addRedraw(() => this.#exchange(""));
  }

  send(event) {
    return this.jobs.add(() => this.#exchange(event));
  }

  async #exchange(event) {
    const edits = this.#edits;
    const reply = await this.ask(event, structuredClone(this.given));
    const next = parse(reply.html);
    for (const span of next.querySelectorAll("[data-prose]")) {
      span.replaceWith(this.prose.get(span.dataset.prose)?.cloneNode(true) ?? "");
    }
    morph(this.live, next, edits !== this.#edits);
    this.#showFilledFrom();
    addToLog(reply.log);
    const result = /^(roll|reroll|act:|start)/.test(event) && this.live.querySelector(".rb-result");
    if (result) result.scrollIntoView({ block: "nearest" });
  }

  #edit(change, control) {
    this.#edits += 1;
    const { memory } = control.dataset;
    if (memory && !this.isLocked && remember(this.game, memory, valueOf(control))) {
      delete this.typed[control.name];
      for (const section of document.querySelectorAll(".rb-roll, .rb-procedure")) {
        const other = widgets.get(section);
        if (other && other !== this && !other.isLocked) other.recall();
      }
    } else {
      change(this.typed);
    }
    this.redraw();
  }

  #showFilledFrom() {
    const build = this.isLocked ? null : activeBuild(this.game).read();
    const fields = [...this.live.querySelectorAll("[data-memory]")];
    const fills = build && fields.some(({ dataset }) => Object.hasOwn(build.values, dataset.memory));
    const shown = this.section.querySelector(".rb-filled-from");
    if (!fills) shown?.remove();
    if (!fills || shown) return;
    const link = el("a", { href: url(`${this.game}/builder/`) }, String(build.name));
    const line = el("p", { class: "rb-filled-from rb-screen-only" }, "Filled in from ", link);
    // A roller's fields are at its foot, and a procedure's at its head.
    this.live[this.section.matches(".rb-roll") ? "after" : "before"](line);
  }
}
