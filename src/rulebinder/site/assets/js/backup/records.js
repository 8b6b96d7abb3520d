// The player's records in this browser, all at once. It throws if storage is blocked or full.

import { PREFIX, store } from "../shared/storage.js";
import { isSound } from "./file.js";

// These describe one browser, or are worked out again from the rest.
const LEFT_OUT = /^(device|active):|^offline$|:damaged:\d+$/;

export const isPortable = ([name, { data }]) => data !== null && !LEFT_OUT.test(name);

const textOf = (name) => localStorage.getItem(PREFIX + name);

function parsed(name) {
  const text = textOf(name);
  try {
    const record = JSON.parse(text);
    return isSound(name, record) ? record : null;
  } catch {
    return null;
  }
}

/** Null if there is none, or it is damaged or deleted. */
export function recordOf(name) {
  const record = parsed(name);
  return record?.data === null ? null : record;
}

/** Pairs of a name and its record. */
export function allRecords() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const names = keys.map((key) => key.slice(PREFIX.length)).sort();
  return names
    .map((name) => [name, recordOf(name)?.format])
    .filter(([, format]) => format)
    // The store also has the changes that a full storage would not take.
    .map(([name, format]) => [name, { format, data: store(name, { format }).read() }])
    .filter(isPortable);
}

function setText(name, text) {
  if (text === null) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, text);
}

/** Writes a Map of records, all or none. Gives the changes, for `takeBack`. */
export function writeAll(records) {
  const changes = [];
  const change = (name, after) => {
    const before = textOf(name);
    setText(name, after);
    changes.push({ name, before, after });
  };
  try {
    for (const [name, record] of records) {
      const old = textOf(name);
      if (old && !parsed(name)) change(`${name}:damaged:${Date.now()}`, old);
      change(name, JSON.stringify(record));
    }
  } catch (error) {
    takeBack(changes);
    throw error;
  }
  return changes;
}

/** A record that the player has changed since stays as it is. False if any does. */
export function takeBack(changes) {
  const untouched = changes.filter(({ name, after }) => textOf(name) === after);
  for (const { name, before } of untouched.toReversed()) setText(name, before);
  return untouched.length === changes.length;
}
