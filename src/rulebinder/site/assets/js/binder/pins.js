// The reader's pinned entries, and the button that pins one.

import { keepSafe } from "../shared/keeping.js";
import { loadFormerIds } from "../shared/names.js";
import { notify, offerUndo } from "../shared/notices.js";
import { arePins } from "../shared/pin-list.js";
import { el, navigate, url } from "../shared/site.js";
import { store } from "../shared/storage.js";

// The name is kept so that a pin can still say what it was once its entry is gone.
const pins = store("pins", { format: 1, empty: [], valid: arePins });

export const PINS_CHANGED = "rb:pins";

let formerIds = new Map();
let undoing = null;

/** The pins with renamed entries under their present ids, and no repeats. */
export function current(list) {
  const renamed = list.map((pin) => ({ ...pin, id: formerIds.get(pin.id) ?? pin.id }));
  return [...new Map(renamed.map((pin) => [pin.id, pin])).values()];
}

export async function learnFormerIds() {
  formerIds = await loadFormerIds();
}

export function readPins() {
  return current(pins.read());
}

export function changePins(change) {
  pins.write(current(change(readPins())));
  announce();
}

function showPinned(element) {
  const buttons = element.querySelectorAll(".rb-pin");
  const ids = new Set(buttons.length ? readPins().map((pin) => pin.id) : []);
  for (const button of buttons) {
    const pinned = ids.has(button.closest("article").dataset.entry);
    const { name } = button.dataset;
    // The label gives the state. With `aria-pressed` too, it would be read out twice.
    button.setAttribute("aria-label", pinned ? `Pinned: ${name}. Press to unpin` : `Pin ${name}`);
    button.textContent = pinned ? "Pinned" : "Pin";
    button.classList.toggle("rb-pin--on", pinned);
  }
}

/** `restored` is the id of a pin that Undo has brought back. */
function announce(restored) {
  showPinned(document);
  document.dispatchEvent(new CustomEvent(PINS_CHANGED, { detail: restored }));
}

function putBack(removals) {
  const list = readPins();
  for (const { at, pin } of removals.toReversed()) list.splice(at, 0, pin);
  pins.write(current(list));
  const { id } = removals[0].pin;
  announce(id);
  // Undo goes with its notice, so the focus needs a new place.
  document.querySelector(`[data-entry="${CSS.escape(id)}"] .rb-pin`)?.focus({ preventScroll: true });
}

export function unpin(id) {
  const at = readPins().findIndex((pin) => pin.id === id);
  const pin = readPins()[at];
  if (!pin) return;
  changePins((list) => list.toSpliced(at, 1));
  // One Undo brings back all that were unpinned while its notice showed.
  const removals = [...(undoing?.notice.isConnected ? undoing.removals : []), { at, pin }];
  const text = `Unpinned ${removals.length > 1 ? `${removals.length} entries` : pin.name}.`;
  undoing?.notice.remove();
  // In the binder the entry itself goes, so there is no button left to pin it again.
  const sticky = Boolean(document.querySelector(".rb-binder"));
  undoing = { removals, notice: offerUndo(text, () => putBack(removals), { sticky }) };
}

function toggle(id, name) {
  if (readPins().some((pin) => pin.id === id)) return unpin(id);
  changePins((list) => [...list, { id, name }]);
  const action = { label: "Open binder", run: () => navigate(url("binder/")) };
  notify(`Pinned ${name}.`, { action: document.querySelector(".rb-binder") ? null : action });
  keepSafe();
}

export function mountPins(element) {
  if (element.matches(".rb-page")) undoing?.notice.remove();
  for (const tools of element.querySelectorAll(".rb-tools:not(:has(.rb-pin))")) {
    const article = tools.closest("article.rb-entry");
    const name = article.querySelector(".rb-name").textContent.trim();
    const onclick = () => toggle(article.dataset.entry, name);
    const attributes = { type: "button", class: "rb-button rb-pin rb-screen-only", onclick };
    tools.append(el("button", { ...attributes, "data-name": name }));
  }
  showPinned(element);
}

export function startPins() {
  // A null key stands for every record.
  addEventListener("storage", ({ key }) => (key === null || key === pins.key) && announce());
  // If the list of renames cannot be fetched, pins keep their stored ids.
  if (pins.read().length) learnFormerIds().then(() => announce(), () => {});
}
