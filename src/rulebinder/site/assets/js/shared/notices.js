// Short messages at the foot of the screen.

import { el } from "./site.js";

const SHOWN_MS = 6000;

export function notify(text, { action, sticky = false } = {}) {
  const region = document.querySelector(".rb-notices");
  for (const old of [...region.children]) {
    if (old.firstChild.textContent === text || !(sticky || old.dataset.sticky)) old.remove();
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
  if (!sticky) setTimeout(dismiss, SHOWN_MS);
  return notice;
}
