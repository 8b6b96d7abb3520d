// Short messages at the foot of the screen.

import { el } from "./site.js";

const SHOWN_MS = 6000;
const SHOWN_WITH_ACTION_MS = 15_000;
const UNDO = "Undo";

let region; // found on first use, as this module may run before the page has a body

/** Outside an open dialog, a notice could be neither heard nor tapped. */
function bringToFront() {
  const dialog = [...document.querySelectorAll("dialog:modal")].at(-1);
  if (dialog ? region.parentElement === dialog : region.isConnected) return;
  (dialog ?? document.body).append(region);
  dialog?.addEventListener("close", () => document.body.append(region), { once: true });
}

export function notify(text, { action, sticky = false } = {}) {
  region ??= document.querySelector(".rb-notices");
  bringToFront();
  for (const old of [...region.children]) {
    // Two builds of one name that are deleted in turn each need their Undo.
    const isRepeat = old.firstChild.textContent === text && action?.label !== UNDO;
    if (isRepeat || !(sticky || old.dataset.sticky)) old.remove();
  }
  const dismiss = () => notice.remove();
  const act = () => {
    dismiss();
    action.run();
  };
  const notice = el(
    "div",
    { class: "rb-notice", "data-sticky": sticky && "true" },
    el("span", {}, text),
    action && el("button", { type: "button", onclick: act }, action.label),
    el("button", { type: "button", "aria-label": "Dismiss", onclick: dismiss }, "×"),
  );
  region.append(notice);
  if (!sticky) setTimeout(dismiss, action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
  return notice;
}

export function offerUndo(text, run, { sticky = false } = {}) {
  return notify(text, { action: { label: UNDO, run }, sticky });
}
