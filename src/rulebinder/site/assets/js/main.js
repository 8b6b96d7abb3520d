// Starts each feature once for a visit, and mounts it on every page that instant navigation brings.

import { mountBinder, startBinder } from "./binder/index.js";
import { mountPins, startPins } from "./binder/pins.js";
import { focusNewPage, startKeys } from "./keys/index.js";
import { mountLists, startLists } from "./lists/index.js";
import { closeMenu, startMenu } from "./menu/index.js";
import { startNotes } from "./notes/index.js";
import { mountOffline, startOffline } from "./offline/index.js";
import { startPreviews } from "./previews/index.js";
import { mountRollers, startRollers } from "./rollers/index.js";
import { startSearch } from "./search/index.js";
import { replayTaps } from "./shared/early.js";
import { closeModals, startModals } from "./shared/modal.js";
import { mountAll, onMount } from "./shared/site.js";
import { guardTaps } from "./shared/taps.js";

guardTaps();
startModals();
startKeys();
startMenu();
startRollers();
startSearch();
startPreviews();
startNotes();
startPins();
startBinder();
startLists();
startOffline();
[mountRollers, mountPins, mountLists, mountBinder, mountOffline].forEach(onMount);

let isFirstPage = true;

// Material's own signal: it fires for the first page and for each later one.
window.document$.subscribe(async () => {
  const page = document.querySelector(".rb-page");
  if (!isFirstPage) {
    closeModals();
    closeMenu();
    focusNewPage(page);
  }
  isFirstPage = false;
  mountAll(page);
  if (page.querySelector(".rb-builder")) {
    window.rbEarlyTaps ??= [];
    (await import("./builder/index.js")).mount(page);
  }
  replayTaps();
});
