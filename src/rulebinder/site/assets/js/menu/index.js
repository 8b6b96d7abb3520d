// On a narrow screen the menu is Material's drawer, a checkbox. This makes it act as a dialog does.

const BEHIND = ".rb-skip, .md-header, .md-banner, .md-content, .md-sidebar--secondary, .rb-footer";

const toggle = document.getElementById("__drawer");
const opener = document.querySelector(".rb-header__menu");
const wide = matchMedia("(min-width: 76.25em)");

export function closeMenu() {
  if (toggle.checked) toggle.click();
}

function sync() {
  const drawer = document.querySelector(".md-sidebar--primary:not([hidden])");
  const isOpen = toggle.checked && Boolean(drawer);
  for (const part of document.querySelectorAll(BEHIND)) part.inert = isOpen;
  opener.setAttribute("aria-expanded", isOpen);
  if (isOpen) {
    (drawer.querySelector("[aria-current]") ?? drawer.querySelector("a"))?.focus();
  } else if (document.activeElement === document.body || drawer?.contains(document.activeElement)) {
    opener.focus({ preventScroll: true });
  }
}

function onOpenerKey(event) {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  // Material clicks a label on Enter too.
  event.stopPropagation();
  toggle.click();
}

export function startMenu() {
  if (!opener) return; // a site may have a header of its own
  opener.setAttribute("role", "button");
  opener.setAttribute("aria-expanded", false);
  opener.addEventListener("keydown", onOpenerKey);
  toggle.addEventListener("change", sync);
  wide.addEventListener("change", closeMenu);
  document.addEventListener("click", ({ target }) => {
    if (target.closest(".rb-menu__close")) closeMenu();
  });
  document.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape" && !target.closest("dialog")) closeMenu();
  });
  if (toggle.checked) sync();
}
