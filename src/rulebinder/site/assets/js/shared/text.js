// Comparing and counting words as people type them.

// `fold` is the twin of the one in model/names.py, and the tests hold both to one table.
const UNTYPED = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u064b-\u065f\u0670\ufe00-\ufe0f]|['’‘ʼ`\xad]/g;
const LETTERS = { ß: "ss", ς: "σ", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th" };

/** The words of a name, without case, accents or punctuation, one space apart. */
export function fold(text) {
  // By way of upper case, as JavaScript has no case folding.
  return text
    .replaceAll("´", "")
    .normalize("NFKD")
    .toUpperCase()
    .toLowerCase()
    .replace(UNTYPED, "")
    .replace(/[ßςæœøłđðþ]/g, (letter) => LETTERS[letter])
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
}

/** The numbers with a sign in front, which `fold` drops: ["+1", "-2"]. */
export function signedNumbers(text) {
  const found = text.normalize("NFKC").matchAll(/([-+−–])\s?(\d+)/g);
  return Array.from(found, ([, sign, digits]) => (sign === "+" ? "+" : "-") + digits);
}

/**
 * How many slips (a letter added, dropped, changed or swapped with the next) turn `typed` into
 * `meant`, or with `prefix` into any start of it. Infinity if that is more than `most`.
 */
export function slips(typed, meant, most, prefix = false) {
  if (typed.length - meant.length > most) return Infinity;
  if (!prefix && meant.length - typed.length > most) return Infinity;
  const width = Math.min(meant.length, typed.length + most);
  let before = [];
  let above = Array.from({ length: width + 1 }, (_, column) => column);
  for (let i = 1; i <= typed.length; i++) {
    const row = [i];
    let least = i;
    for (let j = 1; j <= width; j++) {
      const changed = above[j - 1] + (typed[i - 1] === meant[j - 1] ? 0 : 1);
      const swap = i > 1 && j > 1 && typed[i - 1] === meant[j - 2] && typed[i - 2] === meant[j - 1];
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, changed, swap ? before[j - 2] + 1 : changed);
      least = Math.min(least, row[j]);
    }
    if (least > most) return Infinity;
    [before, above] = [above, row];
  }
  const count = prefix ? Math.min(...above) : above[width];
  return count <= most ? count : Infinity;
}

export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
