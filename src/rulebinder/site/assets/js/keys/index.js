// Keeps the keyboard's place: on a new page, after the skip link, and clear of sticky bars.

import { focusOn, focusPage } from "../shared/focus.js";
import { uncover } from "./uncover.js";

/** Instant navigation removes the link that had the focus, and announces nothing. */
export function focusNewPage(page) {
  const target = page.querySelector(":target");
  if (target) focusOn(target);
  else focusPage();
}

function skip(event) {
  // Following the link would replace the address's #part, which may hold a shared binder.
  event.preventDefault();
  event.stopPropagation();
  scrollTo(0, 0);
  focusPage();
}

export function startKeys() {
  document.querySelector(".rb-skip")?.addEventListener("click", skip);
  const onKey = ({ key }) => {
    if (key === "Tab") requestAnimationFrame(() => uncover(document.activeElement));
  };
  document.addEventListener("keydown", onKey, true);
}
