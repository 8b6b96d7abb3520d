// Starts Python. This runs from the page's head, so that it waits for no other script.

import { startUnasked } from "./python/client.js";

// Python's download would slow a page that is only for reading, unless the site is saved.
const isEager = navigator.serviceWorker?.controller || document.querySelector("[data-may-roll]");

function whenIdle(start) {
  if (window.requestIdleCallback) requestIdleCallback(start, { timeout: isEager ? 1 : 2000 });
  else setTimeout(start);
}

startUnasked((start) => {
  if (isEager || document.readyState === "complete") whenIdle(start);
  else addEventListener("load", () => whenIdle(start));
});
