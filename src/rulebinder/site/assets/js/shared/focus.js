// Moving the keyboard's focus to something that may not be a control, without scrolling.

export function focusOn(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** The page's heading, from where Tab leads into the page and a screen reader reads its name. */
export function focusPage() {
  const page = document.querySelector(".rb-page");
  focusOn(page.querySelector("h1") ?? page);
}
