// Hands the reader a JSON file.

import { el } from "./site.js";

// Safari reads the address only once the reader has agreed to the download.
const KEPT_MS = 10 * 60 * 1000;

export function download(name, json) {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
