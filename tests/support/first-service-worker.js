// Serves the site from a saved copy. The build puts FILES before this code, as
// {path: [SHA-256 in base 64, bytes]}, so any change to the site makes a new worker.
//
// A worker installs only once every file is saved and matches its hash, and it serves only its own
// list. Files are stored by hash: two versions share what did not change, and a download that was
// cut off resumes.
/* global FILES */

const ROOT = new URL(self.registration.scope);
// One user's sites share an origin.
const NAME = `rulebinder:${ROOT.pathname}:offline`;
const AT_ONCE = 6;
const REPORT_EVERY_MS = 200;

const files = new Map(Object.entries(FILES));

function keyOf(path) {
  // The extension is part of the key because the stored response carries a content type.
  return new URL(`saved/${encodeURIComponent(files.get(path)[0] + path.split(/[./]/).pop())}`, ROOT)
    .href;
}

async function download(path) {
  // Some hosts redirect index.html to its folder.
  const address = path
    .replace(/(^|\/)index\.html$/, "$1")
    .split("/")
    .map(encodeURIComponent)
    .join("/");
  const request = (cache) =>
    fetch(new URL(`./${address}`, ROOT), { cache, integrity: `sha256-${files.get(path)[0]}` });
  // Last-Modified counts whole seconds, so a stale copy can pass. If its hash fails, fetch again.
  const response = await request("no-cache").catch(() => request("reload"));
  // A new response has no address of its own, so it can stand for any path with these bytes.
  const type = response.headers.get("Content-Type");
  return new Response(await response.blob(), { headers: type ? { "Content-Type": type } : {} });
}

async function saveAll() {
  const cache = await caches.open(NAME);
  const saved = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...files.keys()].filter((path) => !saved.has(keyOf(path)));
  const total = missing.reduce((sum, path) => sum + files.get(path)[1], 0);
  const channel = new BroadcastChannel(NAME);
  let done = 0;
  let reported = 0;

  async function work() {
    while (missing.length) {
      const path = missing.pop();
      await cache.put(keyOf(path), await download(path));
      done += files.get(path)[1];
      if (Date.now() - reported < REPORT_EVERY_MS) continue;
      reported = Date.now();
      channel.postMessage({ done, total });
    }
  }

  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  } catch (error) {
    missing.length = 0;
    if (error.name === "QuotaExceededError") channel.postMessage({ full: true });
    throw error;
  }
}

async function dropUnused() {
  // A later version that is on its way has files here too. It clears up in its turn.
  if (self.registration.installing || self.registration.waiting) return;
  const cache = await caches.open(NAME);
  const used = new Set([...files.keys()].map(keyOf));
  const unused = (await cache.keys()).filter((request) => !used.has(request.url));
  await Promise.all(unused.map((request) => cache.delete(request)));
}

async function saved(path, request) {
  const cache = await caches.open(NAME);
  const found = await cache.match(keyOf(path));
  if (found) return found;
  // The browser has thrown part of the copy away.
  try {
    const response = await download(path);
    await cache.put(keyOf(path), response.clone());
    return response;
  } catch {
    return fetch(request);
  }
}

async function page(path, request) {
  // Reloading the only open tab counts as accepting the new version.
  const { waiting } = self.registration;
  if (waiting && (await self.clients.matchAll()).length < 2) {
    waiting.postMessage("take over");
    return new Response("", { headers: { "Content-Type": "text/html", Refresh: "0" } });
  }
  return saved(path, request);
}

function unsaved() {
  const body = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Not saved</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <h1>Not in the saved copy</h1><p>There is no signal, and this address is not among the saved
    pages. PDFs are never saved. <a href="${ROOT.href}">Go to the home page</a>.</p></html>`;
  return new Response(body, { status: 503, headers: { "Content-Type": "text/html" } });
}

function pathOf(address) {
  if (!address.href.startsWith(ROOT.href)) return null;
  try {
    return decodeURIComponent(address.pathname.slice(ROOT.pathname.length)).replace(
      /(^|\/)$/,
      "$1index.html",
    );
  } catch {
    return null;
  }
}

self.addEventListener("install", (event) => event.waitUntil(saveAll()));

self.addEventListener("activate", (event) =>
  event.waitUntil(dropUnused().then(() => self.clients.claim())),
);

self.addEventListener("message", (event) => event.data === "take over" && self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = new URL(request.url);
  const path = pathOf(address);
  if (request.method !== "GET" || path === null) return;
  const navigating = request.mode === "navigate";
  if (files.has(path)) {
    event.respondWith(navigating ? page(path, request) : saved(path, request));
  } else if (files.has(`${path}/index.html`)) {
    address.pathname += "/";
    event.respondWith(Response.redirect(address));
  } else if (navigating) {
    event.respondWith(fetch(request).catch(unsaved));
  }
});
