// The printed sheet: the build's figures, then the whole text of what was chosen.

import { fetchEntry } from "../shared/fetching.js";
import { el, parse } from "../shared/site.js";

// The printable height that A4 and Letter both have, less a little for column breaks.
const PAGE_PIXELS = (248 / 25.4) * 96;
const SIZES_PT = [10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5];
const NOT_RULES = ".rb-screen-only, .rb-kicker, .rb-aliases, .rb-fold, .rb-mark, .rb-flavour";

/**
 * Puts the sheet in the page, where it shows only in print. The browser's own Print does not wait,
 * so this follows every change. Rejects if the text of a chosen entry cannot be had.
 */
export async function showPaper(page, { paper, chosen }) {
  const rules = el("div", { class: "rb-paper-rules" });
  page.querySelector(".rb-paper")?.remove();
  page.append(el("div", { class: "rb-paper" }, parse(paper), rules));
  rules.append(...(await Promise.all(chosen.map((id) => fetchEntry(id, 2)))));
  for (const extra of rules.querySelectorAll(NOT_RULES)) extra.remove();
}

function fitToOnePage() {
  const sheet = document.querySelector(".rb-paper");
  if (!sheet) return;
  sheet.classList.add("rb-measuring");
  for (const size of SIZES_PT) {
    sheet.style.setProperty("--size", `${size}pt`);
    if (sheet.offsetHeight <= PAGE_PIXELS) break;
  }
  sheet.classList.remove("rb-measuring");
}

addEventListener("beforeprint", fitToOnePage);
