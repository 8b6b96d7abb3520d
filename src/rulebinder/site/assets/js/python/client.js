// The one Python of a visit. Calls wait their turn, so a tap that comes early is not lost.

import { notify } from "../shared/notices.js";
import { config, root, url } from "../shared/site.js";
import { lastStartCrashed, markStart } from "./crashes.js";
import { isIOS } from "./wasm-gc.js";

const WORK_MS = 15_000;
const DOWNLOAD_MS = 180_000;
const CRASHED = "The dice did not finish starting last time, so they are off until you need them.";

let worker = null;
let queue = Promise.resolve();
let seeding = {};
let endStart = null;
let crashNotice = null;
let allow;
const allowed = new Promise((resolve) => (allow = resolve));
let endFirstStart;

/** Resolves once the first start is out of the way: done, failed, or held back after a crash. */
export const firstStartOver = new Promise((resolve) => (endFirstStart = resolve));

function stop() {
  endStart?.();
  worker?.terminate();
  worker = null;
  document.documentElement.removeAttribute("data-python");
}

function send(name, request, patience) {
  let watchdog;
  return new Promise((resolve, reject) => {
    const fail = (message) => {
      stop();
      reject(new Error(message));
    };
    const allowTime = (milliseconds) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(fail, milliseconds, "That took too long, so it was stopped.");
    };
    allowTime(patience);
    worker.onerror = () => fail("The dice stopped working. Try again.");
    worker.onmessage = ({ data }) => {
      if ("isDownloading" in data) allowTime(data.isDownloading ? DOWNLOAD_MS : patience);
      else if (data.error === undefined) resolve(data.reply);
      else reject(new Error(data.error));
    };
    worker.postMessage({ name, request });
  }).finally(() => clearTimeout(watchdog));
}

async function ensureStarted() {
  if (worker) return;
  try {
    endStart = await markStart();
    worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    await send("start", { indexURL: url(config.pyodide), isIOS: isIOS() }, DOWNLOAD_MS);
    endStart();
  } catch (cause) {
    stop();
    throw new Error("The dice could not start. Check your connection, and try again.", { cause });
  } finally {
    endFirstStart();
  }
  document.documentElement.dataset.python = "ready";
}

function inTurn(job) {
  allow();
  crashNotice?.remove();
  const done = queue.then(ensureStarted).then(job);
  queue = done.catch(() => {});
  return done;
}

export function isReady() {
  return document.documentElement.dataset.python === "ready";
}

/** Await this before any call that the reader did not ask for. After a crash, it waits for one. */
export function whenAllowed() {
  return allowed;
}

function startNow() {
  // A failure here is reported by the first call that needs Python.
  inTurn(() => {}).catch(() => {});
}

function holdBack() {
  if (document.readyState === "loading") return addEventListener("DOMContentLoaded", holdBack);
  if (endStart) return; // the reader has asked in the meantime
  const action = { label: "Start the dice", run: startNow };
  crashNotice = notify(CRASHED, { sticky: true, action });
  endFirstStart();
}

/** `schedule` is given the function that starts Python, unless the last start crashed. */
export async function startUnasked(schedule) {
  if (await lastStartCrashed()) return holdBack();
  allow();
  schedule(startNow);
}

/** With `?seed=7` in its address, a page rolls the same dice each time that it is opened. */
export function readSeed() {
  const seed = new URLSearchParams(location.search).get("seed") ?? "";
  seeding = /^-?\d{1,100}$/.test(seed) ? { seed, visit: performance.now() } : {};
}

/** `request.ruleset`, if given, is the path of a game's rules, which Python then has at hand. */
export function call(name, request) {
  const ruleset = request.ruleset && url(request.ruleset);
  const whole = { ...request, ...seeding, ruleset, root: root.href };
  return inTurn(async () => {
    if (ruleset) await send("ruleset", { ruleset }, DOWNLOAD_MS);
    return send(name, whole, WORK_MS);
  });
}
