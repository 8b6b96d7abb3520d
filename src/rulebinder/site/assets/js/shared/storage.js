// Browser storage that never loses what it holds. A record is {"format": N, "data": ...}.

import { notify } from "./notices.js";
import { root } from "./site.js";

const MESSAGES = {
  blocked: "This browser blocks storage, so your changes last only until you leave the site.",
  full: "This browser's storage is full, so your latest changes last only until you leave the site.",
  newer: "A newer version of this site saved your data. It is untouched: reload to use it.",
  damaged: "Some saved data is damaged and cannot be read. A copy of it is kept in this browser.",
};

// One user's sites share an origin, so each key holds the site's path.
export const PREFIX = `rulebinder:${root.pathname}:`;

const told = new Set();
const unsaved = new Map();
const listeners = [];
let isAnnouncing = false;

function announce() {
  if (isAnnouncing) return;
  isAnnouncing = true;
  queueMicrotask(() => {
    isAnnouncing = false;
    for (const listener of listeners) listener();
  });
}

addEventListener("storage", announce);
// A page that was frozen, as phones do to hidden tabs, heard nothing meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && announce());
document.addEventListener("visibilitychange", announce);

/** Calls `listener` whenever a record may have changed, in this tab or another. */
export function onStored(listener) {
  listeners.push(listener);
}

/** The rest of each record's name that starts with `start`. */
export function storedNames(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Reading any record reports it.
  }
  const found = [...keys].filter((key) => key.startsWith(PREFIX + start) && unsaved.get(key) !== null);
  const names = found.map((key) => key.slice(PREFIX.length + start.length));
  return names.filter((name) => !name.includes(":")).sort();
}

/** Ids sort in the order that they were made. */
export function newId() {
  return `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;
}

function tell(trouble) {
  if (!told.has(trouble)) notify(MESSAGES[trouble], { sticky: true });
  told.add(trouble);
}

export function isRecord(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function store(name, { format = 1, empty = null, valid = () => true } = {}) {
  const key = PREFIX + name;

  function load() {
    let text;
    try {
      text = localStorage.getItem(key);
    } catch {
      return { trouble: "blocked" };
    }
    if (text === null) return {};
    try {
      const record = JSON.parse(text);
      if (record.format > format) return { trouble: "newer" };
      if (record.format === format && valid(record.data)) return { data: record.data };
    } catch {
      // Reported below, like any other record of the wrong shape.
    }
    return { trouble: "damaged", text };
  }

  function save(data) {
    const { trouble, text } = load();
    if (trouble && trouble !== "damaged") return trouble;
    try {
      if (trouble) localStorage.setItem(`${key}:damaged:${Date.now()}`, text);
      if (data === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify({ format, data }));
    } catch (error) {
      return error.name === "QuotaExceededError" ? "full" : "blocked";
    }
    return null;
  }

  function read() {
    if (unsaved.has(key)) return structuredClone(unsaved.get(key));
    const { data, trouble } = load();
    if (trouble) tell(trouble);
    return data ?? (typeof empty === "function" ? empty() : structuredClone(empty));
  }

  function write(data) {
    const trouble = save(data);
    if (trouble) {
      unsaved.set(key, structuredClone(data));
      tell(trouble);
    } else {
      unsaved.delete(key);
    }
    announce();
    return !trouble;
  }

  /** `change` returns the new data, or changes its argument in place and returns nothing. */
  function update(change) {
    const data = read();
    return write(change(data) ?? data);
  }

  return { key, read, write, update };
}
