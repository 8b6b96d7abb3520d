// The one Python of a visit. Calls wait their turn, so a tap that comes early is not lost.

import { config, root, url } from "../shared/site.js";

const WORK_MS = 15_000;
const DOWNLOAD_MS = 180_000;

let worker = null;
let queue = Promise.resolve();
let seeding = {};

function stop() {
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
    watchdog = setTimeout(fail, patience, "That took too long, so it was stopped.");
    worker.onerror = () => fail("The dice stopped working. Try again.");
    worker.onmessage = ({ data }) =>
      data.error === undefined ? resolve(data.reply) : reject(new Error(data.error));
    worker.postMessage({ name, request });
  }).finally(() => clearTimeout(watchdog));
}

async function start(cold) {
  stop();
  worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  const cacheName = `rulebinder:${root.pathname}:python`;
  await send("start", { indexURL: url(config.pyodide), cacheName, cold }, DOWNLOAD_MS);
}

async function ensureStarted() {
  if (worker) return;
  try {
    // The bytecode kept from an earlier visit may be damaged, so a second try goes without it.
    await start(false).catch(() => start(true));
  } catch (cause) {
    stop();
    throw new Error("The dice could not start. Check your connection, and try again.", { cause });
  }
  document.documentElement.dataset.python = "ready";
}

function inTurn(job) {
  const done = queue.then(ensureStarted).then(job);
  queue = done.catch(() => {});
  return done;
}

export function isReady() {
  return document.documentElement.dataset.python === "ready";
}

export function startWhenIdle() {
  // A failure here is reported by the first call that needs Python.
  const begin = () => inTurn(() => {}).catch(() => {});
  const idle = () => (window.requestIdleCallback ?? setTimeout)(begin);
  if (document.readyState === "complete") idle();
  else window.addEventListener("load", idle);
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
