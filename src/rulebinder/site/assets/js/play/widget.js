// What rollers and procedures share: fields, taps, and redrawing from Python.

import { notify } from "../notices.js";
import { el, url } from "../site.js";
import { listenToFields, valueOf } from "./form.js";
import { addToLog } from "./log.js";
import { activeBuild, remember, remembered } from "./memory.js";
import { morph, parse } from "./morph.js";

export const widgets = new WeakMap();

export class Widget {
  #edits = 0;
  #queue = Promise.resolve();
  #waiting = 0;
  #redrawQueued = false;

  constructor(section) {
    this.section = section;
    this.live = section.querySelector(".rb-live");
    this.game = section.closest("[data-game]").dataset.game;
    this.typed = {};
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

  /** Whether the player's own values are set aside, as they are once a procedure is under way. */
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
    this.#credit();
    this.#hideRepeatedNotes();
    if (differs || this.isLocked) this.redraw();
  }

  redraw() {
    if (this.#redrawQueued) return;
    this.#redrawQueued = true;
    this.send("");
  }

  send(event) {
    this.#wait(1);
    this.#queue = this.#queue
      .then(() => this.#exchange(event))
      .catch((error) => notify(error.message))
      .finally(() => this.#wait(-1));
    return this.#queue;
  }

  async #exchange(event) {
    if (!event) this.#redrawQueued = false;
    const edits = this.#edits;
    const reply = await this.ask(event, structuredClone(this.given));
    const next = parse(reply.html);
    for (const span of next.querySelectorAll("[data-prose]")) {
      span.replaceWith(this.prose.get(span.dataset.prose)?.cloneNode(true) ?? "");
    }
    morph(this.live, next, edits !== this.#edits);
    this.#credit();
    this.#hideRepeatedNotes();
    addToLog(reply.log);
    const result = /^(roll|reroll|act:|start)/.test(event) && this.live.querySelector(".rb-result");
    if (result) result.scrollIntoView({ block: "nearest" });
  }

  #wait(change) {
    this.#waiting += change;
    this.section.classList.toggle("rb-waiting", this.#waiting > 0);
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

  /** A note that stands beside a result need not be read again just below it. */
  #hideRepeatedNotes() {
    const entry = this.section.closest(".rb-entry");
    if (!entry) return;
    const words = (element) => element.textContent.replace(/\s+/g, "");
    const shown = [...entry.querySelectorAll(".rb-reading")].map(words);
    for (const note of entry.querySelectorAll(":scope > .rb-notes > p")) {
      note.classList.toggle("rb-repeated", shown.some((text) => text.endsWith(words(note))));
    }
  }

  #credit() {
    const build = this.isLocked ? null : activeBuild(this.game).read();
    const fields = [...this.live.querySelectorAll("[data-memory]")];
    const fills = build && fields.some(({ dataset }) => Object.hasOwn(build.values, dataset.memory));
    const shown = this.section.querySelector(".rb-filled-from");
    if (!fills) shown?.remove();
    if (!fills || shown) return;
    const link = el("a", { href: url(`${this.game}/builder/`) }, String(build.name));
    this.live.before(el("p", { class: "rb-filled-from rb-screen-only" }, "Filled in from ", link));
  }
}
