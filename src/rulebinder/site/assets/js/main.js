// Starts each part once for a visit, and mounts it on every page that instant navigation brings.

import * as play from "./play/index.js";
import { mountAll, onMount } from "./site.js";
import * as table from "./table/index.js";

for (const part of [play, table]) {
  part.start();
  onMount(part.mount);
}

onMount(async (element) => {
  if (element.querySelector(".rb-builder")) (await import("./builder/index.js")).mount(element);
});

// Material's own signal: it fires for the first page and for each later one.
window.document$.subscribe(() => mountAll(document.querySelector(".rb-page")));
