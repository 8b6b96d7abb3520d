// A build that arrives in a link or a file.

import { openDialog } from "../shared/dialog.js";
import { offerUndo } from "../shared/notices.js";
import { el } from "../shared/site.js";
import { isSame } from "../shared/storage.js";

const folded = (build) => String(build.name).trim().toLowerCase();

/** Gives "update" or "both", or nothing if the player closes the question. */
function askAbout(name) {
  return new Promise((answer) => {
    const button = (label, choice, style) =>
      el("button", { type: "button", class: style, onclick: () => dialog.close(choice) }, label);
    const dialog = openDialog(
      `You already have ${name}`,
      "rb-arrival",
      el("p", {}, "This copy differs from yours. Updating replaces your choices, counters and notes."),
      el(
        "div",
        { class: "rb-builder-buttons" },
        button("Update mine", "update", "rb-button rb-button--primary"),
        button("Keep both", "both", "rb-button"),
      ),
    );
    dialog.addEventListener("close", () => answer(dialog.returnValue));
  });
}

/** "Wren (2)", so that the list of builds can tell the two apart. */
function unusedName(build, others) {
  const taken = new Set(others.map(folded));
  for (let number = 2; ; number += 1) {
    const name = `${build.name.trim()} (${number})`;
    if (!taken.has(name.toLowerCase())) return name;
  }
}

/** Saves the build unless it is saved already. Gives its id, or null if the player declines. */
export async function takeIn(saved, build) {
  const all = saved.all();
  const [same] = all.find(([, other]) => isSame(other, build)) ?? [];
  if (same) return same;
  const [id, own] = all.find(([, other]) => folded(build) && folded(other) === folded(build)) ?? [];
  if (!id) return saved.add(build);
  const choice = await askAbout(own.name);
  const others = all.map(([, other]) => other);
  if (choice === "both") return saved.add({ ...build, name: unusedName(build, others) });
  if (choice !== "update") return null;
  const before = saved.get(id);
  saved.put(id, build);
  offerUndo(`${build.name} is updated.`, () => saved.put(id, before), { sticky: true });
  return id;
}
