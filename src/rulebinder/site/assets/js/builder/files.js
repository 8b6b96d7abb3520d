// A build as a file. docs/reference/stored.md describes it.

import { nameOf } from "../builds/saved.js";
import { download } from "../shared/download.js";

const FORMAT = 1;
// Python refuses anything near this size, so there is no need to read further.
const ENOUGH_BYTES = 1_000_000;

export function exportBuild(game, build) {
  download(`${nameOf(build)}.json`, JSON.stringify({ format: FORMAT, game, ...build }, null, 2));
}

export function asBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("That file could not be read."));
    reader.readAsDataURL(file.slice(0, ENOUGH_BYTES));
  });
}
