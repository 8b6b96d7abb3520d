// The binder's page: the reader's pins, or a set that a link shares, each entry whole.

import { isReadingCopy, updateReady } from "../offline/index.js";
import { fetchEntry } from "../shared/fetching.js";
import { keepSafe } from "../shared/keeping.js";
import { loadNames } from "../shared/names.js";
import { notify } from "../shared/notices.js";
import { el, mountAll, url } from "../shared/site.js";
import { counted } from "../shared/text.js";
import { changePins, current, learnFormerIds, PINS_CHANGED, readPins, unpin } from "./pins.js";
import { keepingFocus } from "./focus.js";
import { readShared, shareLink } from "./sharing.js";

function button(label, onclick, attributes = {}) {
  return el("button", { type: "button", class: "rb-button", onclick, ...attributes }, label);
}

function move(id, step) {
  changePins((pins) => {
    const from = pins.findIndex((pin) => pin.id === id);
    return from < 0
      ? pins
      : pins.toSpliced(from, 1).toSpliced(Math.max(0, from + step), 0, pins[from]);
  });
}

function makeSheet({ id, name, record }) {
  const sheet = el("div", { class: "rb-binder-sheet", tabindex: -1 });
  const say = (...text) => sheet.replaceChildren(el("p", { class: "rb-binder-gone" }, ...text));
  const retry = () => {
    sheet.focus();
    load();
  };
  const load = () =>
    fetchEntry(id, 2).then(
      (article) => {
        sheet.replaceChildren(article);
        mountAll(sheet);
      },
      () => say(`${name} could not be loaded. `, button("Try again", retry)),
    );
  if (record) {
    load();
  } else if (isReadingCopy()) {
    const text = `“${name}” is not in your saved copy of the rules. It may be new, or removed. `;
    say(text);
    updateReady.then((update) => say(text, button("Look in the new version", update)));
  } else {
    say(`“${name}” is not on this site. It may have been removed.`);
  }
  return sheet;
}

function makeTab({ id, name, record }, sheet, own) {
  const jump = () => {
    sheet.scrollIntoView();
    sheet.focus({ preventScroll: true });
  };
  const tool = (sign, label, run, repeats) =>
    button(sign, run, { "aria-label": label, class: "rb-binder-tool", "data-repeats": repeats });
  return el(
    "li",
    { "data-game": record?.game },
    el(
      "button",
      { type: "button", class: "rb-binder-jump", onclick: jump },
      name,
      el("small", {}, ` ${record?.context ?? "Not found"}`),
    ),
    own && [
      tool("↑", `Move ${name} up`, () => move(id, -1), true),
      tool("↓", `Move ${name} down`, () => move(id, 1), true),
      tool("×", `Unpin ${name}`, () => unpin(id)),
    ],
  );
}

/** Puts children in order, leaving alone those already in place so that rollers keep their state. */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

async function share(part, ids) {
  const field = part("link").querySelector("input");
  field.value = shareLink(ids);
  part("link").hidden = false;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    notify("The link is copied.");
  } catch {
    notify("Copy the link from the box.");
  }
}

function showOwn() {
  history.replaceState(history.state, "", url("binder/"));
  drawBinder();
}

function actions(part, pins, shared) {
  const keep = () => {
    changePins((own) => [...own, ...pins.map(({ id, name }) => ({ id, name }))]);
    showOwn();
    keepSafe();
  };
  const primary = { class: "rb-button rb-button--primary" };
  if (shared) {
    return [
      pins.length && button("Add to my binder", keep, primary),
      button("Show my binder", showOwn),
    ];
  }
  const ids = pins.map((pin) => pin.id);
  return pins.length
    ? [button("Share", () => share(part, ids)), button("Print", () => print())]
    : [];
}

function heading(pins, shared) {
  const count = counted(pins.length, "entry", "entries");
  if (!shared) return pins.length ? `${count}, kept in this browser.` : "";
  return `${shared.trouble || `Someone shared ${count} with you.`} Your own pins are untouched.`;
}

const drawn = new WeakMap();

async function drawBinder(event) {
  const binder = document.querySelector(".rb-binder");
  if (!binder) return;
  const part = (name) => binder.querySelector(`.rb-binder-${name}`);
  let index;
  try {
    [index] = await Promise.all([loadNames(), learnFormerIds()]);
  } catch {
    part("status").textContent = "The binder could not be loaded. Your pins are safe.";
    part("actions").replaceChildren(button("Try again", drawBinder));
    return;
  }
  const shared = readShared(location.hash);
  const pins = (shared ? current(shared.ids.map((id) => ({ id, name: id }))) : readPins()).map(
    (pin) => {
      const record = index.byPath.get(`${pin.id}/`);
      return { id: pin.id, name: record?.name ?? pin.name, record: record?.kind ? record : null };
    },
  );
  if (!drawn.has(binder)) {
    drawn.set(binder, new Map());
    // Someone who comes to an empty binder may be looking for what they had.
    if (!shared && !pins.length) part("backup").open = true;
  }
  const made = drawn.get(binder);
  const items = pins.map((pin) => {
    const key = `${Boolean(shared)} ${pin.id}`;
    if (!made.has(key)) {
      const sheet = makeSheet(pin);
      made.set(key, { sheet, tab: makeTab(pin, sheet, !shared) });
    }
    return made.get(key);
  });
  part("status").textContent = heading(pins, shared);
  part("empty").hidden = Boolean(pins.length || shared);
  keepingFocus(binder, () => {
    part("link").hidden = true;
    part("actions").replaceChildren(...actions(part, pins, shared).filter(Boolean));
    arrange(part("tabs"), items.map((item) => item.tab));
    arrange(part("sheets"), items.map((item) => item.sheet));
  });
  const restored = items[pins.findIndex(({ id }) => id === event?.detail)];
  restored?.tab.firstChild.focus({ preventScroll: true });
}

function showBackupIfAsked() {
  const section = document.getElementById("backup");
  if (location.hash === "#backup" && section?.matches(".rb-binder-backup")) section.open = true;
}

function followAddress() {
  showBackupIfAsked();
  drawBinder();
}

export function mountBinder(element) {
  if (!element.querySelector(".rb-binder")) return;
  followAddress();
  import("../backup/index.js").then(({ mountBackup }) => mountBackup());
}

export function startBinder() {
  document.addEventListener(PINS_CHANGED, drawBinder);
  addEventListener("popstate", followAddress);
  // Instant navigation changes the address without any event when only the #part differs.
  document.addEventListener("click", (event) => {
    if (event.target.closest("a")?.pathname === location.pathname) followAddress();
  });
}
