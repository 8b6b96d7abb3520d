// A sheet that rises over the page, and closes on Esc, Back, its button or a tap outside it.

import { showModal } from "./modal.js";
import { el } from "./site.js";

export function openDialog(title, style, ...children) {
  const close = () => dialog.close();
  const dialog = el(
    "dialog",
    { class: `rb-dialog rb-sheet md-typeset ${style}`, "aria-label": title.textContent ?? title },
    el(
      "header",
      {},
      el("h2", {}, title),
      el("button", { type: "button", class: "rb-remove", "aria-label": "Close", onclick: close }, "×"),
    ),
    el("div", { class: "rb-sheet-body" }, children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target }) => target === dialog && close());
  // Material takes single keys for its own shortcuts.
  dialog.addEventListener("keydown", (event) => dialog.open && event.stopPropagation());
  document.body.append(dialog);
  showModal(dialog);
  return dialog;
}
