// Makes Back close a modal dialog. While any is open, the history has one extra entry for Back to
// use up. Every other way of closing takes that entry out again.

import { focusPage } from "./focus.js";
import { navigate } from "./site.js";

// Links wait for the entry to go, and must not wait for ever if the browser ignores `back()`.
const LONGEST_RETURN_MS = 3000;

const shown = new Set();
const watcher = new MutationObserver(syncHistory);
let entryAddress = null; // null while there is no extra entry
let returning = null; // the timer of a `history.back()` that is under way
let waitingLink = null;

export function showModal(dialog) {
  dialog.showModal();
  shown.add(dialog);
  // Unlike the "close" event, this reports before the reader can do anything else.
  watcher.observe(dialog, { attributeFilter: ["open"] });
  dialog.addEventListener("click", holdLink);
  syncHistory();
}

export function closeModals() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

function syncHistory() {
  for (const dialog of shown) if (!dialog.open) shown.delete(dialog);
  if (returning) return;
  if (shown.size && !entryAddress) {
    // Material reads an entry's state as the place to scroll to.
    history.pushState({ x: scrollX, y: scrollY }, "");
    entryAddress = location.href;
  } else if (!shown.size && entryAddress) {
    returning = setTimeout(onReturn, LONGEST_RETURN_MS);
    history.back();
  }
}

function onReturn() {
  clearTimeout(returning);
  const link = waitingLink;
  returning = entryAddress = waitingLink = null;
  // Instant navigation would answer a link to the page already open by going back in history.
  if (link?.href === location.origin + location.pathname) focusPage();
  else if (link) navigate(link.href);
  syncHistory();
}

/** A link is followed once the extra entry has gone, or the entry would stay behind the new page. */
function holdLink(event) {
  const link = event.target.closest("a[href]:not([target], [download])");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || !entryAddress || opensElsewhere || event.defaultPrevented) return;
  event.preventDefault();
  event.stopPropagation();
  waitingLink = link;
  closeModals();
}

function onPopState(event) {
  if (!entryAddress) return;
  // Material would fetch and draw the page again.
  if (location.href === entryAddress) event.stopImmediatePropagation();
  if (!returning) closeModals();
  onReturn();
}

export function startModals() {
  window.rbBeforePopState = onPopState;
  document.body.addEventListener("click", (event) => returning && holdLink(event), true);
}
