// Starts each part once for a visit, and mounts it on every page that instant navigation brings.

import { replayTaps } from "./play/early.js";
import * as play from "./play/index.js";
import { mountAll, onMount } from "./site.js";
import * as table from "./table/index.js";

for (const part of [play, table]) {
  part.start();
  onMount(part.mount);
}

// Material's own signal: it fires for the first page and for each later one.
window.document$.subscribe(async () => {
  const page = document.querySelector(".rb-page");
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  mountAll(page);
  if (page.querySelector(".rb-builder")) {
    window.rbEarlyTaps ??= [];
    (await import("./builder/index.js")).mount(page);
  }
  replayTaps();
});
