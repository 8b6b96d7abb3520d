// What a list shows and in what order, as kept in the address: ?q=axe&min.range=10&sort=-range

import { fold } from "../shared/text.js";

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

function readCell(cell) {
  const text = (cell.querySelector(".rb-list-name") ?? cell).textContent.trim();
  const { number, choices } = cell.dataset;
  return {
    text,
    number: number === undefined ? null : Number(number),
    choices: JSON.parse(choices ?? "[]"),
  };
}

export function readRows(table) {
  const keys = [...table.tHead.rows[0].cells].map((cell) => cell.dataset.key);
  return [...table.tBodies[0].rows].map((element) => ({
    element,
    words: fold(
      [element.dataset.aliases ?? "", ...[...element.cells].map((c) => c.textContent)].join(" "),
    ),
    cells: new Map(keys.map((key, at) => [key, readCell(element.cells[at])])),
  }));
}

function holds(text) {
  const words = fold(text).split(" ");
  return (folded) => words.every((word) => folded.includes(word));
}

const FILTERS = {
  is: (value) => (cell) => cell.choices.includes(value),
  has: (value) => (cell) => holds(value)(fold(cell.text)),
  min: (value) => (cell) => cell.number !== null && cell.number >= Number(value),
  max: (value) => (cell) => cell.number !== null && cell.number <= Number(value),
};

/** `view` maps a control's name to its value, and has no blank ones. */
export function matcher(view) {
  const inText = holds(view.get("q") ?? "");
  const tests = [...view].flatMap(([name, value]) => {
    const [, filter, key] = name.match(/^(is|has|min|max)\.(.*)/) ?? [];
    if (!filter) return [];
    const test = FILTERS[filter](value);
    return [(row) => test(row.cells.get(key))];
  });
  return (row) => inText(row.words) && tests.every((test) => test(row));
}

/** Numbers, then words, then blanks, whichever way the column runs. */
export function sorted(rows, sort) {
  const sign = sort.startsWith("-") ? -1 : 1;
  const key = sort.replace(/^-/, "");
  const group = (cell) => (cell.number !== null ? 0 : cell.text ? 1 : 2);
  return rows.toSorted((first, second) => {
    const [a, b] = [first.cells.get(key), second.cells.get(key)];
    return group(a) - group(b) || sign * (a.number - b.number || collator.compare(a.text, b.text));
  });
}
