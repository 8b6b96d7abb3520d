// Finding and keeping rules at the table: search, lists, previews, the binder and offline use.

import { mountBinder, startBinder } from "./binder.js";
import { mountLists, startLists } from "./lists.js";
import { mountOffline, startOffline } from "./offline.js";
import { mountPins, startPins } from "./pins.js";
import { startPreviews } from "./previews.js";
import { startSearch } from "./search.js";

export function start() {
  startSearch();
  startPreviews();
  startPins();
  startBinder();
  startLists();
  startOffline();
}

export function mount(element) {
  mountPins(element);
  mountLists(element);
  mountBinder(element);
  mountOffline();
}
