// The dice tray: free notation, its odds, and the log of every roll.

import { call, isReady } from "../python/client.js";
import { openDialog } from "../shared/dialog.js";
import { el, parse } from "../shared/site.js";
import { isSame, onStored } from "../shared/storage.js";
import { addToLog, clearLog, log } from "./log.js";

const SHORTCUTS = ["d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100"];
const TYPING_MS = 150;

let lastNotation = "d20";
let current = null;

onStored(() => current?.lines.isConnected && current.showLog());

function logItem({ label, notation, faces, total, verdict }) {
  const working = [notation && `${notation}: ${faces}`, verdict].filter(Boolean).join(" · ");
  return el(
    "li",
    {},
    el("span", {}, label ? el("b", {}, `${label} `) : null, el("small", {}, working)),
    " ",
    el("strong", {}, String(total)),
  );
}

class Tray {
  box = el("input", { value: lastNotation, autocomplete: "off", autocapitalize: "off" });
  problem = el("p", { class: "rb-error", role: "alert" });
  reading = el("p", { class: "rb-help rb-as-read" });
  result = el("div", { class: "rb-result" });
  odds = el("div");
  lines = el("ol");
  #logged = [];
  #typing;

  open() {
    const button = (label, onclick, name) =>
      el("button", { type: "button", class: "rb-button", onclick, "aria-label": name }, label);
    const submit = (event) => {
      event.preventDefault();
      this.show(true);
    };
    this.showLog();
    this.box.spellcheck = false;
    this.box.addEventListener("input", () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.show(false), TYPING_MS);
    });
    openDialog(
      "Dice tray",
      "rb-tray",
      el(
        "form",
        { onsubmit: submit },
        el("label", { class: "rb-field" }, el("span", {}, "Dice notation"), this.box),
        el("button", { class: "rb-button rb-button--primary" }, "Roll"),
      ),
      this.problem,
      this.reading,
      el(
        "div",
        { class: "rb-tray-dice" },
        SHORTCUTS.map((dice) => button(dice, () => this.roll(dice), `Roll ${dice}`)),
      ),
      this.result,
      this.odds,
      el("div", { class: "rb-tray-head" }, el("h3", {}, "Log"), button("Clear", clearLog, "Clear log")),
      el("div", { class: "rb-log", role: "log", "aria-label": "Rolls" }, this.lines),
    );
    // On a phone, the keyboard would cover the dice.
    if (matchMedia("(hover: hover)").matches) this.box.select();
  }

  /** Only the lines that are new are added, as each addition is read out. */
  showLog() {
    const lines = log.read();
    const isOld = (_, place) => isSame(lines.slice(place), this.#logged.slice(0, lines.length - place));
    const fresh = [...lines, null].findIndex(isOld);
    this.lines.prepend(...lines.slice(0, fresh).map(logItem));
    for (const item of [...this.lines.children].slice(lines.length)) item.remove();
    this.#logged = lines;
  }

  roll(notation) {
    this.box.value = notation;
    this.show(true);
  }

  async show(roll) {
    clearTimeout(this.#typing);
    const notation = (lastNotation = this.box.value);
    if (roll && !isReady()) this.result.replaceChildren("Getting the dice ready…");
    const asked = roll || notation.trim() ? call("tray", { notation, roll, odds: true }) : {};
    const reply = await Promise.resolve(asked).catch((error) => ({ problem: error.message }));
    if (roll) {
      this.result.replaceChildren(parse(reply.result ?? ""));
      addToLog(reply.log);
    }
    if (notation !== this.box.value) return;
    this.problem.textContent = reply.problem ?? "";
    this.reading.textContent = reply.reading ?? "";
    this.box.setAttribute("aria-invalid", Boolean(reply.problem));
    this.odds.replaceChildren(parse(reply.odds ?? ""));
    if (roll && reply.position >= 0) {
      const place = notation.length - notation.trimStart().length + reply.position;
      this.box.focus();
      this.box.setSelectionRange(place, place + 1);
    }
  }
}

export function openTray(notation) {
  const tray = (current = new Tray());
  tray.open();
  if (notation) tray.roll(notation);
  else tray.show(false);
}
