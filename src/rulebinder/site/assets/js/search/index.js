// The search dialog.

import { readPins } from "../binder/pins.js";
import { openTray } from "../rollers/tray.js";
import { showModal } from "../shared/modal.js";
import { loadNames } from "../shared/names.js";
import { config, currentGame, el } from "../shared/site.js";
import { counted } from "../shared/text.js";
import { findNames, findText, hasMatches, loadFullText, nameRow, section } from "./results.js";

const TYPING_PAUSE_MS = 120;
const LONGEST_QUERY = 200;
const PINS_SHOWN = 8;
const MARKS = ["Changed", "New", "Banned"];
// Only decides whether to offer a roll. Python reads the notation.
const LOOKS_LIKE_DICE = /(^|[^\p{L}])d(\d|%|f(?![a-jm-z]))/iu;

const field = el("input", {
  type: "search",
  "aria-label": "Search the rules",
  placeholder: config.rollers ? "A name, a word or 2d6+3" : "A name or a word",
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: "false",
  enterkeyhint: "go",
  maxlength: LONGEST_QUERY,
  oninput: refresh,
});
const gameChoice = el(
  "select",
  { "aria-label": "Game", onchange: refresh },
  new Option("All games", ""),
);
const kindChoice = el(
  "select",
  { "aria-label": "Kind", onchange: refresh },
  new Option("All kinds", ""),
);
const markChoice = el(
  "select",
  { "aria-label": "House rules", hidden: true, onchange: refresh },
  new Option("All rules", ""),
  new Option("House rules", MARKS.join()),
  MARKS.map((mark) => new Option(mark)),
);
const CHOICES = new Map([
  [gameChoice, "games"],
  [kindChoice, "kinds"],
  [markChoice, "rules"],
]);
const status = el("p", { class: "rb-search-status", role: "status" });
const results = el("section", { class: "rb-search-results", "aria-label": "Search results" });
const dialog = el(
  "dialog",
  { class: "rb-search", "aria-label": "Search", onkeydown: onKey, onclick: onClick },
  el(
    "div",
    { class: "rb-search-bar" },
    field,
    el("button", { type: "button", class: "rb-button", onclick: () => dialog.close() }, "Close"),
  ),
  el("div", { class: "rb-search-filters" }, gameChoice, kindChoice, markChoice, status),
  results,
);

let turn = 0;
let settled = Promise.resolve();

function fillChoices({ games, groups, records }) {
  if (gameChoice.length === 1) {
    gameChoice.append(...[...games].map(([id, name]) => new Option(name, id)));
    gameChoice.hidden = games.size < 2;
    markChoice.hidden = !records.some(({ stamps }) => MARKS.includes(stamps[0]));
  }
  const inGame = groups.filter(({ game, kind }) => kind && [game, ""].includes(gameChoice.value));
  const kinds = new Map(inGame.map(({ kind, title }) => [kind, title]));
  const chosen = kindChoice.value;
  kindChoice.length = 1;
  for (const [kind, title] of [...kinds].sort((a, b) => a[1].localeCompare(b[1]))) {
    kindChoice.append(new Option(title, kind, false, kind === chosen));
  }
}

function offer(label, onclick) {
  const name = el("span", { class: "rb-hit-name" }, label);
  return el("button", { type: "button", class: "rb-hit", onclick }, name);
}

function diceOffer(text) {
  if (!config.rollers || !LOOKS_LIKE_DICE.test(text)) return [];
  const notation = text.replace(/^roll\s+/i, "");
  const roll = () => {
    dialog.close();
    openTray(notation);
  };
  return [offer(`Roll ${notation}`, roll)];
}

function showPins(index) {
  const pinned = readPins().flatMap(({ id }) => index.byPath.get(`${id}/`) ?? []);
  const rows = pinned.slice(0, PINS_SHOWN).map((record) => nameRow({ record }));
  results.replaceChildren(...(rows.length ? [section("In your binder", rows)] : []));
  status.textContent = "";
}

function stops() {
  return [...results.querySelectorAll("a, button:not([hidden])")];
}

function markFirst() {
  for (const stop of stops()) stop.classList.remove("rb-hit--first");
  stops()[0]?.classList.add("rb-hit--first");
}

async function showText(mine, names, ...query) {
  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  if (mine !== turn) return;
  const found = await findText(...query, names.paths);
  if (mine === turn && found) results.append(found);
}

function clearFilters() {
  for (const choice of CHOICES.keys()) choice.value = "";
}

/** Says what to try next, and offers to drop the filters if they are what hides the matches. */
async function showNothingFound(mine, index, text) {
  const chosen = [...CHOICES.keys()].filter((choice) => choice.value);
  const isElsewhere = chosen.length > 0 && (await hasMatches(index, text));
  if (mine !== turn) return;
  if (!isElsewhere) {
    status.textContent = "Nothing found. Check the spelling, or try fewer words.";
    return;
  }
  const place = chosen.map((choice) => choice.selectedOptions[0].text).join(" · ");
  const others = chosen.map((choice) => CHOICES.get(choice));
  status.textContent = `Nothing found in ${place}. Other ${others.join(" or ")} have matches.`;
  const widen = () => {
    clearFilters();
    field.focus();
    refresh();
  };
  results.replaceChildren(offer(`Search all ${others.join(" and ")}`, widen));
  markFirst();
}

async function search(mine) {
  const text = field.value.trim();
  const index = await loadNames();
  if (mine !== turn) return;
  fillChoices(index);
  if (!text) return showPins(index);
  const marks = markChoice.value && markChoice.value.split(",");
  const filters = { game: gameChoice.value, kind: kindChoice.value, marks };
  const query = [index, text, filters, currentGame()];
  const names = findNames(...query);
  const exactName = names.first?.toLowerCase() === text.toLowerCase();
  const parts = [...diceOffer(text), names.element];
  results.replaceChildren(...(exactName ? parts.reverse() : parts));
  results.scrollTop = 0;
  markFirst();
  status.textContent = names.paths.size ? counted(names.paths.size, "name") : "Searching…";
  let trouble = "";
  await showText(mine, names, ...query).catch(() => (trouble = " Full text is out of reach."));
  if (mine !== turn) return;
  if (!stops().length && !trouble) return showNothingFound(mine, index, text);
  markFirst();
  const mentions = results.querySelector(".rb-hit-excerpt");
  const parted = [
    names.paths.size && counted(names.paths.size, "name"),
    mentions && "found in the text",
  ];
  const summary =
    parted.filter(Boolean).join(", and ") || (stops().length ? "Dice" : "Nothing found");
  status.textContent = `${summary[0].toUpperCase()}${summary.slice(1)}.${trouble}`;
}

function refresh() {
  const mine = ++turn;
  results.setAttribute("aria-busy", "true");
  for (const stop of stops()) stop.classList.remove("rb-hit--first");
  settled = search(mine)
    .catch(() => {
      results.replaceChildren(...diceOffer(field.value.trim()));
      status.textContent = "Search could not be loaded. Check your connection.";
    })
    .finally(() => mine === turn && results.removeAttribute("aria-busy"));
}

async function openFirst() {
  const first = () => results.querySelector(".rb-hit--first");
  if (!first()) await settled;
  if (dialog.open) first()?.click();
}

function onKey(event) {
  if (event.isComposing) return;
  if (event.key === "Escape") {
    // A search field would spend the first press on clearing itself.
    event.preventDefault();
    dialog.close();
  } else if (event.target.matches("select")) {
    return;
  } else if (event.key === "Enter" && event.target === field) {
    event.preventDefault();
    openFirst();
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    const ring = [field, ...stops()];
    const step = event.key === "ArrowDown" ? 1 : -1;
    ring.at((Math.max(0, ring.indexOf(event.target)) + step) % ring.length).focus();
  } else if (/^(\S|Backspace)$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
    field.focus();
  }
}

function onClick({ target }) {
  if (target === dialog) dialog.close();
}

function open() {
  if (!dialog.open) {
    clearFilters();
    showModal(dialog);
    loadFullText().catch(() => {}); // the search that needs it reports a failure
  }
  field.focus();
  field.select();
  refresh();
}

export function startSearch() {
  document.body.append(dialog);
  document.addEventListener("click", (event) => {
    if (event.target.closest('[data-rb-open="search"]')) open();
  });
  document.addEventListener("keydown", (event) => {
    const control = event.target.closest?.(
      "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]",
    );
    // A dialog that has just closed keeps the focus until the next frame.
    const typing = control && !control.closest("dialog:not([open])");
    const command = event.ctrlKey || event.metaKey;
    if (command ? event.key === "k" : event.key === "/" && !typing && !dialog.open) {
      event.preventDefault();
      open();
    }
  });
}
