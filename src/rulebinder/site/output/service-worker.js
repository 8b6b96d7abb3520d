// Serves the site from a saved copy. The build puts FILES before this code, as
// {path: [SHA-256 in base 64, bytes]}, so any change to the site makes a new worker.
// DEPLOY is that list's hash, and UPDATING is the text of updating.js.
//
// A worker installs only once every file is saved and matches its hash, and it serves only its own
// list. Files are stored by hash: two versions share what did not change, and a download that was
// cut off resumes.
/* global FILES, DEPLOY, UPDATING */

const ROOT = new URL(self.registration.scope);
// One user's sites share an origin.
const NAME = `rulebinder:${ROOT.pathname}:offline`;
const AT_ONCE = 6;
const REPORT_EVERY_MS = 200;
const BLANK_AFTER_MS = 500;
const DETOUR = "rb-reload";
const PYTHON = /^assets\/(pyodide\/|rulebinder\/[^/]+\/python\.)/;

const files = new Map(Object.entries(FILES));
const servedTabs = new Set();
let hasHandedOver = false;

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
  // The hash vouches for whatever the page has already fetched. If that copy fails it, fetch again.
  const response = await request("force-cache").catch(() => request("reload"));
  // A new response has no address of its own, so it can stand for any path with these bytes.
  const type = response.headers.get("Content-Type");
  return new Response(await response.blob(), { headers: type ? { "Content-Type": type } : {} });
}

async function saveAll() {
  const cache = await caches.open(NAME);
  const saved = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...files.keys()].filter((path) => !saved.has(keyOf(path)));
  // Python is saved first, before the rest can push it out of the HTTP cache. `pop` takes the last.
  missing.sort((a, b) => PYTHON.test(a) - PYTHON.test(b));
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
  const found = await caches.match(keyOf(path), { cacheName: NAME });
  if (found) return found;
  // The browser has thrown part of the copy away.
  try {
    const response = await download(path);
    await (await caches.open(NAME)).put(keyOf(path), response.clone());
    return response;
  } catch {
    return request.mode === "navigate" ? livePage(request) : fetch(request);
  }
}

function ownPage(title, body) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <link rel="icon" href="data:,">
    <style>
      main { max-width: 30rem; margin: 3rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui }
      h1 { font-size: 1.5rem }
      progress { width: 100% }
      button { min-height: 44px; margin: 0 0.5rem 0.5rem 0; padding: 0 1rem; font: inherit }
    </style>
    <main><h1>${title}</h1>${body}<p><a href="${ROOT.href}">Go to the home page</a></p></main></html>`;
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html" } });
}

function unsaved() {
  return ownPage(
    "Not in the saved copy",
    "<p>There is no signal, and this address is not among the saved pages. PDFs are never saved.</p>",
  );
}

function updating() {
  return ownPage(
    "Updating the rules",
    `<p role="status">Your page opens as soon as the new version is saved.</p>
    <progress aria-label="Download"></progress>
    <p><button hidden>Try again</button><button>Drop the saved copy and read online</button></p>
    <script type="module">${UPDATING}</script>`,
  );
}

async function savedPage(path, request) {
  // Reloading the only open tab counts as accepting the new version. It is tried once, so that a
  // new worker that does not take over cannot keep the reader from the rules.
  if (self.registration.waiting && !hasHandedOver && (await self.clients.matchAll()).length < 2) {
    hasHandedOver = true;
    return updating();
  }
  return saved(path, request);
}

async function isOutdated() {
  try {
    const response = await fetch(new URL("offline.json", ROOT), { cache: "no-cache" });
    return (await response.json()).deploy !== DEPLOY;
  } catch {
    return false;
  }
}

/** A page of a newer deploy waits for the rest of it, or its links would lead to the old rules. */
async function livePage(request) {
  const response = await fetch(request).catch(() => null);
  if (!response) return self.registration.waiting ? updating() : unsaved();
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  return isPage && (await isOutdated()) ? updating() : response;
}

/**
 * The first release's worker hands over with an empty page and `Refresh: 0`, which leaves an address
 * with a "#" blank. Going to the same address would only scroll, so the tab goes by a detour.
 */
async function reloadBlankTabs() {
  await new Promise((resume) => setTimeout(resume, BLANK_AFTER_MS));
  for (const tab of await self.clients.matchAll()) {
    if (!tab.url.includes("#") || servedTabs.has(tab.id)) continue;
    const address = new URL(tab.url);
    address.search += `&${DETOUR}`;
    await tab.navigate(address);
  }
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

const claimed = new Promise((resolve) =>
  self.addEventListener("activate", (event) =>
    event.waitUntil(dropUnused().then(() => self.clients.claim()).then(resolve)),
  ),
);

self.addEventListener("message", (event) => {
  if (event.data !== "take over") return;
  self.skipWaiting();
  // Only the first release's worker sends this itself, rather than through a page.
  if (event.source?.scriptURL) event.waitUntil(claimed.then(reloadBlankTabs));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = new URL(request.url);
  const path = pathOf(address);
  if (request.method !== "GET" || path === null) return;
  const navigating = request.mode === "navigate";
  if (navigating) servedTabs.add(event.resultingClientId);
  if (address.search.endsWith(`&${DETOUR}`)) {
    address.search = address.search.slice(1, -`&${DETOUR}`.length);
    event.respondWith(Response.redirect(address));
  } else if (files.has(path)) {
    const serve = request.destination === "document" ? savedPage : saved;
    event.respondWith(serve(path, request));
  } else if (files.has(`${path}/index.html`)) {
    address.pathname += "/";
    event.respondWith(Response.redirect(address));
  } else if (navigating) {
    event.respondWith(livePage(request));
  }
});
