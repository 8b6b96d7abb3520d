// Makes an element match new HTML in place, so that focus, the caret and open panels stay put.

import { Idiomorph } from "../vendor/idiomorph.js";
import { focusOn } from "./focus.js";

/** Idiomorph pairs elements by id. Python gives a `data-key`, which is unique only among siblings. */
function giveIds(parent, prefix) {
  const seen = new Map();
  for (const child of parent.children) {
    // Material adds a class of its own to whatever has focus.
    const style = [...child.classList].find((name) => name.startsWith("rb-")) ?? "";
    const key = `${child.localName}.${style}.${encodeURIComponent(child.dataset.key ?? "")}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    const id = `${prefix}/${key}.${seen.get(key)}`;
    if (child.matches("[data-key], [role], input, select")) child.id = id;
    giveIds(child, id);
  }
}

/** If a redraw removes what had focus, the nearest button takes it, the main one for choice. */
function holdFocus(parent) {
  const around = [];
  for (let each = document.activeElement; parent.contains(each); each = each.parentElement) {
    around.push(each);
  }
  return () => {
    if (!around.length || document.activeElement === around[0]) return;
    const isUsable = (each) => !each.disabled && each.offsetParent;
    const buttons = (each) =>
      [".rb-button--primary", "button"].flatMap((kind) => [...each.querySelectorAll(kind)]);
    focusOn([around[0], ...around.flatMap(buttons)].find(isUsable) ?? parent);
  };
}

let widgets = 0;

/** `keepsTyped(field)` is true of one that holds something newer than this drawing does. */
export function morph(parent, next, keepsTyped = () => false) {
  parent.id ||= `rb-${++widgets}`;
  for (const tree of [parent, next]) giveIds(tree, parent.id);
  const beforeAttributeUpdated = (name, element, change) => {
    if (name === "open") return change !== "remove";
    const field = element.closest("input, select");
    return !(field && ["value", "checked", "selected"].includes(name) && keepsTyped(field));
  };
  const restoreFocus = holdFocus(parent);
  Idiomorph.morph(parent, next.childNodes, {
    morphStyle: "innerHTML",
    callbacks: { beforeAttributeUpdated },
  });
  restoreFocus();
}
