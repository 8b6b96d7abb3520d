// Tells whether the last start of Python took its tab down.
//
// A page sets a flag while it starts Python, and only a crash leaves the flag behind. The page also
// holds a lock, which the browser frees in a crash, so another tab can tell a start that is still
// under way. Plain http has no locks, and there a second tab errs on the side of asking.

import { deviceFlag } from "../shared/flags.js";

const starting = deviceFlag("starting");

export async function lastStartCrashed() {
  if (!starting.isSet()) return false;
  const locks = await navigator.locks?.query();
  // The flag is read again, as the other tab may have finished in the meantime.
  return !locks?.held.some(({ name }) => name === starting.key) && starting.isSet();
}

function holdLock(signal) {
  const released = new Promise((release) => signal.addEventListener("abort", release));
  return new Promise((held) => {
    const hold = () => {
      held();
      return released;
    };
    // A browser that blocks storage refuses locks too.
    if (navigator.locks) navigator.locks.request(starting.key, { mode: "shared" }, hold).catch(held);
    else held();
  });
}

/** Marks a start as under way, and gives the function that marks it as over. */
export async function markStart() {
  const over = new AbortController();
  const { signal } = over;
  await holdLock(signal);
  // A phone closes hidden tabs without warning, and that is no crash.
  const mark = () => starting.set(!document.hidden);
  const unmark = () => starting.set(false);
  document.addEventListener("visibilitychange", mark, { signal });
  addEventListener("pageshow", mark, { signal });
  addEventListener("pagehide", unmark, { signal });
  mark();
  return () => {
    if (!signal.aborted) unmark();
    over.abort();
  };
}
