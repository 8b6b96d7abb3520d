// The log of rolls, newest first.

import { isRecord, store } from "../shared/storage.js";

const MOST_LINES = 100;

export const log = store("log", {
  empty: [],
  valid: (data) => Array.isArray(data) && data.every(isRecord),
});

export function addToLog(lines = []) {
  if (lines.length) log.update((old) => [...lines].reverse().concat(old).slice(0, MOST_LINES));
}
