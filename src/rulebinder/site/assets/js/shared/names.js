// The index of names that the build writes: every entry, list and page of the manual.

import { fetchJson, memoized } from "./fetching.js";

export const FOLDER = "assets/search/";

function unpack(packed, group, games) {
  const [name, address, ...aliases] = Array.isArray(packed) ? packed : [packed];
  const path = group.folder + (address ?? `${name.toLowerCase().replaceAll(" ", "-")}/`);
  return {
    name,
    path,
    game: group.game,
    kind: group.kind,
    context: [group.title, games.get(group.game)].filter(Boolean).join(" · "),
    aliases,
  };
}

export const loadNames = memoized(async () => {
  const { groups, summariesAFile, ...index } = await fetchJson(`${FOLDER}names.json`);
  const games = new Map(Object.entries(index.games));
  const records = groups.flatMap((group) => group.names.map((name) => unpack(name, group, games)));
  records.forEach((record, number) => {
    record.summaryAt = [Math.floor(number / summariesAFile), number % summariesAFile];
  });
  const byPath = new Map(records.map((record) => [record.path, record]));
  return { games, groups, records, byPath };
});

const loadSummaries = memoized((file) => fetchJson(`${FOLDER}summaries/${file}.json`));

export async function summaryOf({ summaryAt: [file, at] }) {
  return (await loadSummaries(file))[at];
}

/** A Map from each id in a `formerly` to the entry's id of today. */
export const loadFormerIds = memoized(
  async () => new Map(Object.entries((await fetchJson(`${FOLDER}formerly.json`)).ids)),
);
