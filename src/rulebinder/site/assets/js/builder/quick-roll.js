// A roll from the sheet: the rule's own roller, filled in, and rolled if nothing is left to set.

import { mountWidget } from "../rollers/index.js";
import { openDialog } from "../shared/dialog.js";
import { fetchEntry } from "../shared/fetching.js";
import { el, mountAll, parse, url } from "../shared/site.js";

/** `spent` has the `html` of what the tap has cost, and a function to `undo` it. */
function receiptOf(spent) {
  if (!spent?.html) return null;
  const undo = () => {
    spent.undo();
    receipt.replaceChildren(el("p", { class: "rb-help" }, "Nothing was spent."));
  };
  const button = el("button", { type: "button", class: "rb-button", onclick: undo }, "Undo");
  const receipt = el("div", { class: "rb-paid", role: "status" }, parse(spent.html), button);
  return receipt;
}

/** With no `name`, it shows the whole entry. `spend(costs)` is for what no roll will pay for. */
export async function quickRoll({ entry, name, label, values, tapSpends, rollSpends }, build, spend) {
  const article = await fetchEntry(entry, 2);
  const receipt = receiptOf(tapSpends && Object.keys(tapSpends).length && (await spend(tapSpends)));
  const sections = [...article.querySelectorAll(".rb-roll, .rb-procedure")];
  const isWanted = (each) => each.dataset.name === name && each.closest(".rb-entry") === article;
  const rule = article.querySelector(".rb-name").textContent;
  // A roll that is not drawn leaves the rule's own words to say it.
  const words = () => (name === null ? article : el("div", {}, article.querySelector(".rb-text")));
  const section = sections.find(isWanted) ?? words();
  if (section !== article) section.querySelector(".rb-roll-name")?.remove();
  const link = el("p", { class: "rb-help" }, el("a", { href: url(`${entry}/`) }, `Read ${rule}`));
  const dialog = openDialog(label, "rb-quick", receipt, section, link);
  Object.assign(dialog.dataset, { game: article.dataset.game, entry });
  mountWidget(section, { build, preset: values, spends: rollSpends })?.send("start");
  for (const each of section === article ? sections : []) mountWidget(each, { build });
  mountAll(dialog);
}
