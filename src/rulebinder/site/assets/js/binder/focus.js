// Keeps the keyboard's place in the binder when what it was on moves or goes.

/** Runs `redraw`. If that removes what had the focus, the next pin gets it, or else the last. */
export function keepingFocus(binder, redraw) {
  const focused = document.activeElement;
  if (!binder.contains(focused)) return redraw();
  const item = focused.closest(".rb-binder-tabs > li, .rb-binder-sheet");
  const list = item?.parentElement;
  const place = item && [...list.children].indexOf(item);
  redraw();
  if (focused === document.activeElement) return;
  if (focused.isConnected) return focused.focus();
  const heir = list?.children[place] ?? list?.lastElementChild;
  if (heir) (heir.matches("li") ? heir.lastElementChild : heir).focus({ preventScroll: true });
  else binder.querySelector(".rb-binder-empty:not([hidden]), .rb-binder-status").focus();
}
