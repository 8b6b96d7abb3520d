// A backup as a file. docs/reference/stored.md describes it.

import { arePins } from "../shared/pin-list.js";
import { isRecord } from "../shared/storage.js";

const FORMAT = 1;
const KIND = "rulebinder backup";
// A browser stores about 5 million characters, each at most 3 bytes of UTF-8.
const MOST_MB = 20;
const MOST_DEPTH = 64;

const MESSAGES = {
  huge: `That file is over ${MOST_MB} MB, which is too large to be a backup.`,
  unreadable: "That file could not be read.",
  wrong: "That file is not a backup. Choose one that “Save a backup” made.",
  build: "That file is a single build. Open it with Import on its game's builder.",
  damaged: "That backup is damaged or cut short.",
  newer: "That backup is from a newer version of this site. Reload, and try again.",
};

function refuse(trouble) {
  throw new Error(MESSAGES[trouble]);
}

function isShallow(data, depth) {
  if (typeof data !== "object" || data === null) return true;
  return depth > 0 && Object.values(data).every((part) => isShallow(part, depth - 1));
}

/** Each feature checks its own data as it reads it. Pins are checked here, as they get merged. */
export function isSound(name, record) {
  if (!Number.isInteger(record?.format) || !isShallow(record, MOST_DEPTH)) return false;
  return "data" in record && (name !== "pins" || record.format !== 1 || arePins(record.data));
}

export function writeBackup(site, records) {
  return JSON.stringify({ kind: KIND, format: FORMAT, site, records: Object.fromEntries(records) });
}

/** Gives {site, records}, or throws an error whose message is for the player. */
export async function readBackup(file) {
  if (file.size > MOST_MB * 1e6) refuse("huge");
  const bytes = await file.arrayBuffer().catch(() => refuse("unreadable"));
  let backup;
  try {
    backup = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    refuse(new TextDecoder().decode(bytes).includes(KIND) ? "damaged" : "wrong");
  }
  if (backup?.kind !== KIND) refuse(backup?.game && backup.inputs ? "build" : "wrong");
  const { format, site } = backup;
  if (Number.isInteger(format) && format > FORMAT) refuse("newer");
  if (format !== FORMAT || typeof site !== "string" || !isRecord(backup.records)) refuse("damaged");
  const records = Object.entries(backup.records);
  if (!records.every(([name, record]) => isSound(name, record))) refuse("damaged");
  return { site, records };
}
