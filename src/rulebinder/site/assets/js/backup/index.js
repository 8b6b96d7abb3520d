// The binder's section that saves all that a player has made to one file, and restores it.

import { download } from "../shared/download.js";
import { askToPersist } from "../shared/keeping.js";
import { el, root } from "../shared/site.js";
import { counted } from "../shared/text.js";
import { readBackup, writeBackup } from "./file.js";
import { planRestore } from "./merging.js";
import { allRecords, isPortable, recordOf, takeBack, writeAll } from "./records.js";

const UNCHANGED = "Nothing was changed.";
const BLOCKED = "This browser blocks storage.";
const FULL = "This browser's storage has no room for that backup.";
const KEPT_BOTH =
  "Where this browser had another version, both are kept, and one says “from backup”.";
const UNDO = "Undo the restore";
const LONGEST_ADDRESS = 100;

const part = (name) => document.querySelector(`.rb-backup-${name}`);

/** `offers` holds a function for each button's label. */
function say(text, offers = {}) {
  if (!part("status")) return;
  const hadFocus = part("offers").contains(document.activeElement);
  const button = ([label, onclick]) =>
    el("button", { type: "button", class: "rb-button", onclick }, label);
  part("status").textContent = text;
  part("offers").replaceChildren(...Object.entries(offers).map(button));
  if (hadFocus) part("status").focus();
}

const countPins = (record) => record?.data.length ?? 0;

function contents(names, pins) {
  const count = (start) => names.filter((name) => name.startsWith(start)).length;
  const counts = [[pins, "pin"], [count("build:"), "build"], [count("procedure:"), "tracker"]];
  const parts = counts.filter(([number]) => number).map((pair) => counted(...pair));
  if (names.some((name) => /^(log$|values:)/.test(name))) parts.push("your rolls and values");
  return new Intl.ListFormat("en-GB").format(parts) || "your settings";
}

function fileName() {
  const now = new Date();
  const day = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return `${root.pathname.split("/").at(-2) || root.hostname}-backup-${day}.json`;
}

function save() {
  let records;
  try {
    records = new Map(allRecords());
  } catch {
    return say(`${BLOCKED} There is nothing to back up.`);
  }
  if (!records.size) return say("There is nothing to back up yet.");
  download(fileName(), writeBackup(root.href, records));
  say(`${fileName()} holds ${contents([...records.keys()], countPins(records.get("pins")))}.`);
}

/** A tab gets no storage event for its own writes, and a null key stands for every record. */
function announce() {
  dispatchEvent(new StorageEvent("storage", { key: null }));
}

function undo(changes) {
  const isWhole = takeBack(changes);
  announce();
  say(`The restore is undone${isWhole ? "" : ", apart from what you have changed since"}.`);
}

function sayRefused(error) {
  say(`${error.name === "QuotaExceededError" ? FULL : BLOCKED} ${UNCHANGED}`);
}

function takeRivals(rivals, earlier) {
  let changes;
  try {
    changes = [...earlier, ...writeAll(rivals)];
  } catch (error) {
    return sayRefused(error);
  }
  announce();
  say(`Restored ${counted(rivals.size, "tracker")}.`, { [UNDO]: () => undo(changes) });
}

function report({ writes, copies, rivals }, changes, newPins) {
  const [sentences, offers] = [[], {}];
  if (changes.length) {
    sentences.push(`Restored ${contents([...writes.keys()], newPins)}.`);
    offers[UNDO] = () => undo(changes);
  }
  if (copies) sentences.push(KEPT_BOTH);
  if (rivals.size) {
    const trackers = counted(rivals.size, "tracker");
    sentences.push(`This browser has its own version of ${trackers}, which stays.`);
    offers["Use the backup's version"] = () => takeRivals(rivals, changes);
  }
  say(sentences.join(" ") || `That backup has nothing that this browser lacks. ${UNCHANGED}`, offers);
}

function restore(records) {
  let plan, changes, pinsBefore;
  try {
    pinsBefore = countPins(recordOf("pins"));
    plan = planRestore(records.filter(isPortable), recordOf);
    changes = writeAll(plan.writes);
  } catch (error) {
    return sayRefused(error);
  }
  askToPersist();
  announce();
  report(plan, changes, countPins(recordOf("pins")) - pinsBefore);
}

async function open(file) {
  const { site, records } = await readBackup(file);
  if (site === root.href) return restore(records);
  // A site that has moved looks like another one.
  const text = `That backup is from another site, ${site.slice(0, LONGEST_ADDRESS)}. ${UNCHANGED}`;
  say(text, { "This site has moved: restore it": () => restore(records) });
}

export function mountBackup() {
  const input = part("file");
  if (!input) return;
  part("save").onclick = save;
  part("restore").onclick = () => input.click();
  input.onchange = async () => {
    if (!input.files.length) return;
    await open(input.files[0]).catch((error) => say(`${error.message} ${UNCHANGED}`));
    // Or choosing the same file again would be no change.
    input.value = "";
  };
  for (const name of ["save", "restore"]) part(name).disabled = false;
}
