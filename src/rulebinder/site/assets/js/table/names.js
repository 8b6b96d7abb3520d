// The index of names that the build writes: every entry, list and page of the manual.

import { fetchJson, remembered } from "./fetching.js";
import { spellings } from "./ranking.js";

export const FOLDER = "assets/search/";

function unpack(packed, group, games) {
  const [name, address, ...aliases] = Array.isArray(packed) ? packed : [packed];
  const path = group.folder + (address ?? `${name.toLowerCase().replaceAll(" ", "-")}/`);
  return {
    name,
    path,
    game: group.game,
    kind: group.kind,
    place: [group.title, games.get(group.game)].filter(Boolean).join(" · "),
    spellings: spellings(name, aliases),
  };
}

export const loadNames = remembered(async () => {
  const { groups, fullText, summariesAFile, ...index } = await fetchJson(`${FOLDER}names.json`);
  const games = new Map(Object.entries(index.games));
  const records = groups.flatMap((group) => group.names.map((name) => unpack(name, group, games)));
  records.forEach((record, number) => {
    record.summaryAt = [Math.floor(number / summariesAFile), number % summariesAFile];
  });
  const byPath = new Map(records.map((record) => [record.path, record]));
  return { games, groups, records, byPath, fullText };
});

const loadSummaries = remembered((file) => fetchJson(`${FOLDER}summaries/${file}.json`));

export async function summaryOf({ summaryAt: [file, place] }) {
  return (await loadSummaries(file))[place];
}

/** A Map from each id in a `formerly` to the entry's id of today. */
export const loadFormerIds = remembered(
  async () => new Map(Object.entries((await fetchJson(`${FOLDER}formerly.json`)).ids)),
);
