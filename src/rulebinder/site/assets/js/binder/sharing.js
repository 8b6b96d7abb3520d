// A set of pins as a link: binder/#v=1&pins=<id>,<id>

import { url } from "../shared/site.js";

const VERSION = "1";
const MOST_PINS = 1000;
const ID = /^[\p{L}\p{N}_-]+\/[\p{L}\p{N}_-]+\/[\p{L}\p{N}_-]+$/u;

export function shareLink(ids) {
  return url(`binder/#v=${VERSION}&pins=${ids.join(",")}`);
}

/** Null if the address shares nothing; else {ids, trouble}, with whatever could be read. */
export function readShared(hash) {
  if (!/[=,/%]/.test(hash)) return null;
  const fields = new URLSearchParams(hash.slice(1));
  const version = fields.get("v") ?? "";
  if (/^\d+$/.test(version) && Number(version) > Number(VERSION)) {
    return {
      ids: [],
      trouble: "This link comes from a newer version of the site. Reload to try again.",
    };
  }
  // Chat apps take the full stop or bracket after a link to be part of it.
  const parts = (fields.get("pins") ?? "").replace(/[.)\]>!]+$/, "").split(",");
  const typed = parts.map((part) => part.trim()).filter(Boolean);
  const ids = typed.filter((part) => ID.test(part));
  if (version !== VERSION || !ids.length) {
    return { ids: [], trouble: "This link is damaged or cut short. Ask for it again." };
  }
  if (ids.length > MOST_PINS) {
    return { ids: [], trouble: `This link holds more than the limit of ${MOST_PINS} entries.` };
  }
  const whole = ids.length === typed.length;
  return { ids, trouble: whole ? "" : "Part of this link is damaged. Here is the rest." };
}
