// Shows a linked entry on hover, keyboard focus or a long press, without leaving the page.

import { fetchEntry } from "../shared/fetching.js";
import { el, mountAll } from "../shared/site.js";

const REST_MS = 350;
const PRESS_MS = 450;
const GRACE_MS = 250;
const DRIFT_PX = 10;
const MARGIN_PX = 8;

const content = el("div", {
  class: "rb-preview-content",
  tabindex: 0,
  role: "group",
  "aria-label": "Entry",
});
// Safari's Tab passes over a button that has no tabindex.
const closeButton = el(
  "button",
  { type: "button", class: "rb-preview-close", tabindex: 0, onclick: dismiss },
  "Close preview",
);
const panel = el(
  "div",
  { class: "rb-preview md-typeset", role: "dialog", hidden: true },
  content,
  closeButton,
);

let source = null; // the link that the panel shows, or is about to
let held = false; // once touched or used, the panel stays open when the pointer leaves
let press = null;
let timer;

function linkAt(target) {
  return target.closest?.("a.rb-link[data-entry]");
}

function after(delay, run) {
  clearTimeout(timer);
  timer = setTimeout(run, delay);
}

function closePreview() {
  clearTimeout(timer);
  source = null;
  held = false;
  panel.hidden = true;
  content.replaceChildren();
}

function dismiss() {
  if (panel.contains(document.activeElement)) source?.focus({ preventScroll: true });
  closePreview();
}

/** Below the link, or above it where there is more room; never over it. */
function place(link) {
  const box = link.getBoundingClientRect();
  const [above, below] = [box.top, innerHeight - box.bottom];
  const under = below >= above;
  const rightmost = document.documentElement.clientWidth - panel.offsetWidth - MARGIN_PX;
  Object.assign(panel.style, {
    left: `${Math.max(MARGIN_PX, Math.min(box.left, rightmost))}px`,
    top: under ? `${box.bottom + MARGIN_PX}px` : "",
    bottom: under ? "" : `${below + MARGIN_PX}px`,
    maxHeight: `${Math.max(above, below) - 2 * MARGIN_PX}px`,
  });
}

async function show(link, asSheet = false) {
  const nested = panel.contains(link);
  const origin = nested ? source : link;
  source = origin;
  const failed = () => el("p", {}, "This entry could not be loaded. Check your connection.");
  const entry = await fetchEntry(link.dataset.entry, 2).catch(failed);
  if (source !== origin || !origin.isConnected) return;
  const name = (entry.querySelector(".rb-name") ?? link).textContent.trim();
  panel.setAttribute("aria-label", `Preview of ${name}`);
  panel.classList.toggle("rb-preview--sheet", asSheet);
  panel.removeAttribute("style");
  content.replaceChildren(entry);
  panel.hidden = false;
  content.scrollTop = 0;
  held = asSheet;
  if (!asSheet) place(link);
  mountAll(content);
}

function onPointerOver(event) {
  if (event.pointerType === "touch") return;
  const link = linkAt(event.target);
  if (panel.contains(event.target) || (link && link === source)) clearTimeout(timer);
  else if (link) after(REST_MS, () => show(link));
}

function onPointerOut(event) {
  if (event.pointerType === "touch") return;
  if (!linkAt(event.target) && !panel.contains(event.target)) return;
  if (held) clearTimeout(timer);
  else after(GRACE_MS, closePreview);
}

function onPointerDown(event) {
  const link = linkAt(event.target);
  if (panel.contains(event.target)) held = true;
  else if (!event.target.closest(".rb-notices")) closePreview();
  press = link && event.pointerType !== "mouse" ? { x: event.clientX, y: event.clientY } : null;
  if (!press) return;
  after(PRESS_MS, () => {
    press.long = true;
    show(link, true);
  });
}

function endShortPress() {
  if (!press || press.long) return;
  clearTimeout(timer);
  press = null;
}

function onPointerMove({ clientX, clientY }) {
  if (press && Math.hypot(clientX - press.x, clientY - press.y) > DRIFT_PX) endShortPress();
}

function onClick(event) {
  // Lifting the finger after a long press must not follow the link, or tap what is now under it.
  if (press?.long && event.detail) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target.closest("a[href]")) {
    after(0, closePreview);
  }
  press = null;
}

function onFocusIn({ target }) {
  if (panel.contains(target)) held = true;
  if (panel.contains(target) || target === source || press) return;
  closePreview();
  const link = linkAt(target);
  if (link?.matches(":focus-visible")) after(REST_MS, () => show(link));
}

/** The panel is last in the document, so Tab out of it goes on from the link instead. */
function onTab(event) {
  if (!panel.contains(event.target)) return closePreview();
  if (event.target !== (event.shiftKey ? content : closeButton)) return;
  if (event.shiftKey) event.preventDefault();
  dismiss();
}

function onKeyDown(event) {
  press = null;
  if (event.key === "Escape") {
    dismiss();
  } else if (event.key === "Tab") {
    onTab(event);
  } else if (event.key === "ArrowDown" && event.target === source && !panel.hidden) {
    event.preventDefault();
    content.focus();
  }
}

export function startPreviews() {
  document.body.append(panel);
  const listeners = {
    pointerover: onPointerOver,
    pointerout: onPointerOut,
    pointerdown: onPointerDown,
    pointermove: onPointerMove,
    pointerup: endShortPress,
    pointercancel: endShortPress,
    contextmenu: (event) => press && event.preventDefault(),
    click: onClick,
    focusin: onFocusIn,
    keydown: onKeyDown,
  };
  for (const [type, listen] of Object.entries(listeners))
    document.addEventListener(type, listen, true);
  addEventListener("scroll", () => !panel.hidden && !held && place(source), { passive: true });
  addEventListener("popstate", closePreview);
}
