// A roll from the sheet: the rule's own roller, filled in, and rolled if nothing is left to set.

import { mountWidget } from "../rollers/index.js";
import { openDialog } from "../shared/dialog.js";
import { fetchEntry } from "../shared/fetching.js";
import { el, mountAll, url } from "../shared/site.js";

export async function quickRoll({ entry, name, label, values }, build) {
  const article = await fetchEntry(entry, 2);
  const sections = [...article.querySelectorAll(".rb-roll, .rb-procedure")];
  const isWanted = (each) => each.dataset.name === name && each.closest(".rb-entry") === article;
  // A roll that is not drawn leaves the rule's own words to say it.
  const section = sections.find(isWanted) ?? el("div", {}, article.querySelector(".rb-text"));
  const rule = article.querySelector(".rb-name").textContent;
  section.querySelector(".rb-roll-name")?.remove();
  const link = el("p", { class: "rb-help" }, el("a", { href: url(`${entry}/`) }, `Read ${rule}`));
  const dialog = openDialog(label, "rb-quick", section, link);
  Object.assign(dialog.dataset, { game: article.dataset.game, entry });
  mountWidget(section, { build, preset: values })?.send("start");
  mountAll(dialog);
}
