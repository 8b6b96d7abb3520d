// The log of rolls, newest first.

import { offerUndo } from "../shared/notices.js";
import { isRecord, store } from "../shared/storage.js";

const MOST_LINES = 100;

export const log = store("log", {
  empty: [],
  valid: (data) => Array.isArray(data) && data.every(isRecord),
});

export function clearLog() {
  const lines = log.read();
  if (!lines.length) return;
  log.write([]);
  const restore = () => log.update((later) => [...later, ...lines].slice(0, MOST_LINES));
  offerUndo("The log is cleared.", restore);
}

export function addToLog(lines = []) {
  if (lines.length) log.update((old) => [...lines].reverse().concat(old).slice(0, MOST_LINES));
}
