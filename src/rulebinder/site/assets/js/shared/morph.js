// Makes an element match new HTML in place, so that focus, the caret and open panels stay put.

import { Idiomorph } from "../vendor/idiomorph.js";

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

let widgets = 0;

/** With `keepTyped`, fields hold what is in them: the player has typed since this was asked for. */
export function morph(parent, next, keepTyped = false) {
  parent.id ||= `rb-${++widgets}`;
  for (const tree of [parent, next]) giveIds(tree, parent.id);
  const beforeAttributeUpdated = (name, element, change) =>
    name === "open"
      ? change !== "remove"
      : !(keepTyped && element.closest("[name]") && ["value", "checked", "selected"].includes(name));
  Idiomorph.morph(parent, next.childNodes, {
    morphStyle: "innerHTML",
    callbacks: { beforeAttributeUpdated },
  });
}
