// What a list shows and in what order, as kept in the address: ?q=axe&min.range=10&sort=-range

import { fold, signedNumbers } from "../shared/text.js";

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

export function searchable(text) {
  return { folded: fold(text), signed: signedNumbers(text) };
}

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
    words: searchable(
      [element.dataset.aliases ?? "", ...[...element.cells].map((c) => c.textContent)].join(" "),
    ),
    cells: new Map(keys.map((key, at) => [key, readCell(element.cells[at])])),
  }));
}

export function holds(text) {
  const words = fold(text).split(" ");
  // A hyphen after a letter is no minus sign, so "mark-2" finds Mark 2.
  const numbers = signedNumbers(text.replace(/(\p{L})-/gu, "$1 "));
  return ({ folded, signed }) =>
    words.every((word) => folded.includes(word)) &&
    numbers.every((number) => signed.some((own) => own.startsWith(number)));
}

/** A range's end, such as 3, 0.5 or 1/2. Null if it is no number. */
function limitOf(text) {
  const [over, under = "1", ...more] = text.replace("−", "-").split("/");
  const limit = Number(over) / Number(under);
  return over.trim() && !more.length && Number.isFinite(limit) ? limit : null;
}

/** False for a range's end that is no number, as when 1/2 is half typed. */
export function isUsable({ name, value }) {
  return !/^(min|max)\./.test(name) || limitOf(value) !== null;
}

const FILTERS = {
  is: (value) => (cell) => cell.choices.includes(value),
  has: (value) => {
    const isHeld = holds(value);
    return (cell) => isHeld(searchable(cell.text));
  },
  min: (value) => (cell) => cell.number !== null && cell.number >= limitOf(value),
  max: (value) => (cell) => cell.number !== null && cell.number <= limitOf(value),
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
