// Turns what a player does to drawn fields into changes to `given`, the record of what was typed.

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

/** Calls `edit(change, control)` for each edit. `change(given)` makes it. */
export function listenToFields(form, edit) {
  form.addEventListener("input", ({ target }) => {
    if (target.name) edit((given) => record(given, target), target);
  });
  form.addEventListener("change", ({ target }) => {
    if (!target.matches("[data-append]") || !target.value) return;
    edit((given) => itemsOf(given, target).push(target.value), target);
    target.value = "";
  });
  form.addEventListener("click", ({ target }) => {
    if (target.matches("[data-step]")) {
      const box = target.parentElement.querySelector("input");
      if (!box.matches(":disabled")) step(box, Number(target.dataset.step));
    } else if (target.matches("[data-add]")) {
      edit((given) => itemsOf(given, target).push({}), target);
    } else if (target.matches("[data-remove]")) {
      // Until the list is redrawn, its buttons point at the wrong rows.
      const buttons = target.closest("ul").querySelectorAll("[data-remove]");
      for (const button of buttons) button.disabled = true;
      edit((given) => itemsOf(given, target).splice(target.dataset.remove, 1), target);
    }
  });
  form.addEventListener("keydown", (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || !event.target.matches(".rb-stepper input")) return;
    event.preventDefault();
    step(event.target, by);
  });
}
