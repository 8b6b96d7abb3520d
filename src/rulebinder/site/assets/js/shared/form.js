// Turns what a player does to drawn fields into changes to `given`, the record of what was typed.

import { offerUndo } from "./notices.js";
import { isSame } from "./storage.js";

/** `options` are pairs of a label and a value. An unchanged menu is left alone, as it may be open. */
export function showOptions(menu, options, value) {
  const shown = [...menu.options].map((option) => [option.textContent, option.value]);
  if (!isSame(options, shown)) menu.replaceChildren(...options.map((pair) => new Option(...pair)));
  menu.value = value;
}

/** The items of a list, which start as those that were drawn. */
function itemsOf(given, control) {
  const { list, items } = control.closest("[data-list]").dataset;
  if (!Array.isArray(given[list])) given[list] = JSON.parse(items);
  return given[list];
}

export function valueOf(control) {
  return control.type === "checkbox" ? control.checked : control.value;
}

function record(given, control) {
  const list = control.closest("[data-list]")?.dataset.list;
  if (list === undefined) {
    given[control.name] = valueOf(control);
    return;
  }
  const [row, ...column] = control.name.slice(list.length + 1).split(".");
  const items = itemsOf(given, control);
  items[row] = { ...items[row], [column.join(".")]: valueOf(control) };
}

function step(box, by) {
  const typed = (box.value || box.placeholder).replace(/[−–]/, "-");
  const { min = -Infinity, max = Infinity } = box.dataset;
  const next = (Number.parseInt(typed, 10) || 0) + by;
  box.value = Math.min(Math.max(next, Number(min)), Number(max));
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function remove(button, edit) {
  // Until the list is redrawn, its buttons point at the wrong rows.
  if (button.matches("[aria-disabled]")) return;
  const list = button.closest("[data-list]");
  for (const each of list.querySelectorAll("[data-remove]")) each.setAttribute("aria-disabled", true);
  const place = Number(button.dataset.remove);
  const said = `${button.getAttribute("aria-label").replace("Remove", "Removed")}.`;
  edit((given) => {
    const removed = itemsOf(given, list).splice(place, 1);
    offerUndo(said, () => edit((later) => itemsOf(later, list).splice(place, 0, ...removed)));
  });
}

/**
 * For each edit, `editor(control)` gives a function that applies `change(given)` to the record that
 * the control belongs to now. An Undo calls it later, when another may be on show.
 */
export function listenToFields(form, editor) {
  form.addEventListener("input", ({ target }) => {
    if (target.name) editor(target)((given) => record(given, target));
  });
  form.addEventListener("change", ({ target }) => {
    if (!target.matches("[data-append]") || !target.value) return;
    editor(target)((given) => itemsOf(given, target).push(target.value));
    target.value = "";
  });
  form.addEventListener("click", ({ target }) => {
    if (target.matches("[data-step]")) {
      const box = target.parentElement.querySelector("input");
      if (!box.matches(":disabled")) step(box, Number(target.dataset.step));
    } else if (target.matches("[data-add]")) {
      editor(target)((given) => itemsOf(given, target).push({}));
    } else if (target.matches("[data-remove]")) {
      remove(target, editor(target));
    }
  });
  form.addEventListener("keydown", (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || !event.target.matches(".rb-stepper input")) return;
    event.preventDefault();
    step(event.target, by);
  });
}
