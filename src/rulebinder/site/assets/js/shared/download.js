// Hands the reader a file.

import { el } from "./site.js";

// Safari reads the address only once the reader has agreed to the download.
const KEPT_MS = 10 * 60 * 1000;

export function download(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
