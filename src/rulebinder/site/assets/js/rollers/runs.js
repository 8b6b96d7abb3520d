// A procedure's saved run. docs/reference/stored.md describes it, and Python gives it its meaning.

import { isRecord, isSame, store } from "../shared/storage.js";

const isRun = (data) => data === null || (isRecord(data.given) && Array.isArray(data.states));

export const runRecord = (name) =>
  store(`procedure:${name}`, { empty: () => ({ given: {}, states: [] }), valid: isRun });

/** `answered` is what a step made of `sent`. What the player has changed since stays as it is. */
export function merged(answered, sent, now) {
  const given = { ...answered };
  for (const key of Object.keys({ ...sent, ...now })) {
    if (!isSame(sent[key], now[key])) given[key] = now[key];
  }
  return given;
}
