// The index of names that the build writes: every entry, list and page of the manual.

import { fetchJson, memoized } from "./fetching.js";

export const FOLDER = "assets/search/";

function unpack(packed, at, group, games) {
  const [name, address, ...aliases] = Array.isArray(packed) ? packed : [packed];
  const slug = address ?? `${name.toLowerCase().replaceAll(" ", "-")}/`;
  const [origin, ...stamps] = group.others?.[at] ?? [group.origin];
  return {
    name,
    path: group.folder + slug,
    stamps,
    // An entry that a game only inherits shares this with the entry in its base.
    origin: origin ? `${origin}/${group.kind}/${slug}` : group.folder + slug,
    game: group.game,
    kind: group.kind,
    context: [group.title, games.get(group.game)].filter(Boolean).join(" · "),
    aliases,
  };
}

export const loadNames = memoized(async () => {
  const { groups, summariesAFile, ...index } = await fetchJson(`${FOLDER}names.json`);
  const games = new Map(Object.entries(index.games));
  const records = groups.flatMap((group) =>
    group.names.map((name, at) => unpack(name, at, group, games)),
  );
  records.forEach((record, number) => {
    record.summaryAt = [Math.floor(number / summariesAFile), number % summariesAFile];
  });
  const byPath = new Map(records.map((record) => [record.path, record]));
  const byOrigin = new Map(records.map((record) => [record.origin, []]));
  for (const record of records) byOrigin.get(record.origin).push(record);
  return { games, groups, records, byPath, byOrigin };
});

/** Of the games that share an entry, the one to show it in: `game`, or else one that inherits it. */
export function standIn({ byOrigin }, record, game) {
  const twins = byOrigin.get(record.origin) ?? [];
  const inherited = twins.find((each) => each.path !== each.origin);
  return twins.find((each) => each.game === game) ?? inherited ?? record;
}

const loadSummaries = memoized((file) => fetchJson(`${FOLDER}summaries/${file}.json`));

export async function summaryOf({ summaryAt: [file, at] }) {
  return (await loadSummaries(file))[at];
}

/** A Map from each id in a `formerly` to the entry's id of today. */
export const loadFormerIds = memoized(
  async () => new Map(Object.entries((await fetchJson(`${FOLDER}formerly.json`)).ids)),
);
