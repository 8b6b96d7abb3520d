// Reads the files of the full-text index. output/fulltext/index.py describes them.

import { fetchJson, memoized } from "../shared/fetching.js";
import { FOLDER } from "../shared/names.js";

const FORMAT = 1;
// One or two letters begin much of the index, so only the first of their words are looked at.
const SHORT_START = 2;
const FILES_FOR_A_SHORT_START = 4;

/** The position of the last item whose key is not after `value`, or 0 if there is none. */
function lastUpTo(items, value, keyOf = (item) => item) {
  let [low, high] = [0, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (keyOf(items[middle]) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

function placesOf(gaps) {
  let place = 0;
  return gaps.map((gap) => (place += gap));
}

function adler32(text) {
  let [low, high] = [1, 0];
  for (const byte of new TextEncoder().encode(text)) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}

/** `namedPaths` are those of the index of names. They are used only if they are this deploy's. */
export async function openTextIndex(namedPaths) {
  const listing = await fetchJson(`${FOLDER}text/index.json`);
  if (listing.format !== FORMAT) throw new Error("The search index is newer than this page");
  const { language, lengths, groups, groupOf, wordFiles, pageFiles } = listing;
  const sorted = [...namedPaths].sort();
  const paths = adler32(sorted.join("\n")) === listing.pathsChecksum ? sorted : [];
  const load = memoized((name) => fetchJson(`${FOLDER}text/${name}.json`, "default"));
  const partStarts = [];
  let end = 0;
  for (let page = 0; page < groupOf.length; page++) {
    for (const ofPart of lengths) {
      partStarts.push(end);
      end += ofPart[page] + 1;
    }
  }

  function filesFor(start) {
    const first = lastUpTo(wordFiles, start, ([word]) => word);
    const files = wordFiles.filter(([word], at) => at === first || word.startsWith(start));
    return files.slice(0, start.length <= SHORT_START ? FILES_FOR_A_SHORT_START : undefined);
  }

  return {
    language,
    pageCount: groupOf.length,
    usualLength: end / groupOf.length,
    lengthOf: (page) => lengths.reduce((sum, ofPart) => sum + ofPart[page] + 1, 0),
    /** Undefined if only `read` can tell. */
    pathOf: (page) => paths[page],
    /** [game, kind, mark] */
    groupOf: (page) => groups[groupOf[page]],

    /** [page, part], where the parts are 0 for the title, 1 for headings and 2 for the text. */
    locate(place) {
      const at = lastUpTo(partStarts, place);
      return [Math.floor(at / lengths.length), at % lengths.length];
    },

    /** The words that a matcher of forms.js accepts, as {word, nearness, places}. */
    async find({ starts, nearness }) {
      const files = [...new Set(starts.flatMap(filesFor))];
      const rows = await Promise.all(files.map(([, name]) => load(`words/${name}`)));
      return rows.flat().flatMap(([word, gaps]) => {
        const near = starts.some((start) => word.startsWith(start)) && nearness(word);
        return near ? [{ word, nearness: near, places: placesOf(gaps) }] : [];
      });
    },

    async read(page) {
      const [first, name] = pageFiles[lastUpTo(pageFiles, page, ([number]) => number)];
      const [path, title, text] = (await load(`pages/${name}`))[page - first];
      return { path, title, text };
    },
  };
}
