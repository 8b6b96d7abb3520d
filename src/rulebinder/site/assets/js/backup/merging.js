// Works out what a restore writes. Nothing that this browser holds is replaced.

import { isRecord, isSame } from "../shared/storage.js";

const KEPT_TWICE = /^(build|procedure):/;

function union(own, restored, identify) {
  const known = new Set(own.map(identify));
  return [...own, ...restored.filter((item) => !known.has(identify(item)))];
}

/** Any other record is a setting or a last result, and this browser's stands. */
function mergedData(name, own, restored) {
  if (Array.isArray(own) && Array.isArray(restored)) {
    return union(own, restored, (item) => (name === "pins" ? item.id : JSON.stringify(item)));
  }
  const areValues = name.startsWith("values:") && isRecord(own) && isRecord(restored);
  return areValues ? { ...own, ...restored, ...own } : own;
}

function asCopy(record) {
  const name = `${record.data.name ?? ""} (from backup)`.trim();
  return isRecord(record.data) ? { ...record, data: { ...record.data, name } } : record;
}

// Builds and characters are found by the start of their record's name, which ends in an id.
const hasId = (name) => name.split(":").length > 2;
const copyName = (name, number) => `${name}${hasId(name) ? "-" : ":"}restored${number}`;

/**
 * Gives `writes`, a Map of records by name, of which `copies` are second versions. `rivals` are the
 * backup's runs that differ from this browser's, where a procedure may have room for only one.
 */
export function planRestore(records, recordOf) {
  const [writes, rivals] = [new Map(), new Map()];
  const inBackup = new Map(records);
  let copies = 0;

  function keepBoth(name, copy) {
    for (let number = 1; ; number += 1) {
      const place = copyName(name, number);
      const taken = [recordOf(place), inBackup.get(place)].filter(Boolean);
      if (taken.some((other) => isSame(other, copy))) return;
      if (taken.length) continue;
      writes.set(place, copy);
      copies += 1;
      return;
    }
  }

  for (const [name, record] of records) {
    const own = recordOf(name);
    if (!own) {
      writes.set(name, record);
    } else if (KEPT_TWICE.test(name)) {
      if (isSame(own, record)) continue;
      // A procedure's first character has no id, and only its name sets it apart from a lone run.
      if (hasId(name) || own.data.name || record.data.name) keepBoth(name, asCopy(record));
      else rivals.set(name, record);
    } else if (own.format === record.format) {
      const data = mergedData(name, own.data, record.data);
      if (!isSame(data, own.data)) writes.set(name, { ...own, data });
    }
  }
  return { writes, copies, rivals };
}
