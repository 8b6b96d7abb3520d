// Saving the site for use with no signal, and taking up a new deploy. sw.js does the fetching.

import { firstStartOver } from "../python/client.js";
import { fetchJson } from "../shared/fetching.js";
import { notify } from "../shared/notices.js";
import { config, el, root, url } from "../shared/site.js";
import { store } from "../shared/storage.js";

const NAME = `rulebinder:${root.pathname}:offline`;
const READING_FIRST_MS = 1500;
const NUDGE_EVERY_MS = 2000;
const WAKE_EVERY_MS = 20_000;
const CHECK_EVERY_MS = 15 * 60 * 1000;

// "" until the reader has been asked or has chosen; then "offered" or "removed".
const choice = store("offline", {
  format: 1,
  empty: "",
  valid: (data) => typeof data === "string",
});

const message = el("span", { role: "status" });
const progress = el("progress", { "aria-label": "Download", hidden: true });
const amount = el("span");
const action = el("button", { type: "button", class: "rb-button", hidden: true });
const line = el("p", { class: "rb-offline-line" }, message, progress, amount, action);

let watchedProgress = null;
let announceUpdate;

/** Resolves once a newer deploy is saved, with the function that moves every tab to it. */
export const updateReady = new Promise((resolve) => (announceUpdate = resolve));

export function isReadingCopy() {
  return navigator.serviceWorker?.controller?.scriptURL === url("sw.js");
}

function megabytes(bytes) {
  return `${Math.max(0.1, bytes / 1e6).toLocaleString("en", { maximumFractionDigits: 1 })} MB`;
}

function show(state, text, label, run) {
  line.dataset.state = state;
  message.textContent = text;
  action.textContent = label ?? "";
  action.hidden = !label;
  action.onclick = run;
  progress.hidden = state !== "saving";
  amount.textContent = "";
  if (state !== "saving") watchedProgress?.notice.remove();
}

function showProgress({ done, total }) {
  if (line.dataset.state !== "saving") return;
  amount.textContent = `${megabytes(done)} of ${megabytes(total)}`;
  for (const bar of [progress, watchedProgress?.bar])
    bar && Object.assign(bar, { max: total, value: done });
}

function offer(bytes) {
  show(
    "offered",
    "This site can work with no signal.",
    `Save offline (${megabytes(bytes)})`,
    saveOnRequest,
  );
}

function saveOnRequest() {
  choice.write("offered");
  navigator.storage?.persist?.();
  const bar = el("progress", { "aria-label": "Download" });
  watchedProgress = { bar, notice: notify("Saving for offline use", { sticky: true }) };
  watchedProgress.notice.firstChild.after(bar);
  save();
}

async function forget(registration) {
  await registration.unregister();
  await caches.delete(NAME);
}

function showSaved(registration) {
  if (watchedProgress) notify("Saved. This site now works with no signal.");
  show("saved", "Saved for offline use.", "Remove the copy", async () => {
    choice.write("removed");
    await forget(registration);
    location.reload();
  });
  watchedProgress = null;
}

function showFailed(full) {
  const cause = full ? "This browser's storage is full" : "The download did not finish";
  const kept = navigator.serviceWorker.controller
    ? "you still have the earlier rules"
    : "the site is not saved";
  show("failed", `${cause}, so ${kept}.`, "Try again", saveOnRequest);
  if (watchedProgress || full) notify(message.textContent, { sticky: true });
  watchedProgress = null;
}

/** The first release's worker lets a new entry's page through, which then links to the old rules. */
async function isAheadOfCopy() {
  if (!isReadingCopy()) return false;
  const scripts = new URL("../", import.meta.url).href.slice(root.href.length);
  const savedPage = await fetch(url("binder/")).catch(() => null);
  return savedPage?.ok && !(await savedPage.text()).includes(scripts);
}

function takeUp({ waiting }) {
  if (!waiting) return location.reload();
  waiting.postMessage("take over");
  // A request from any tab can make Chrome put the handover off until the next navigation.
  const navigation = { src: url("assets/icon-192.png"), hidden: true };
  setInterval(() => document.body.append(el("iframe", navigation)), NUDGE_EVERY_MS);
}

function offerReload(registration, isAhead) {
  const run = () => takeUp(registration);
  isAhead.then((mustMove) => mustMove && run());
  announceUpdate(run);
  const text = "A new version of the rules is ready.";
  show("waiting", text, "Use it now", run);
  notify(text, { sticky: true, action: { label: "Reload", run } });
}

/** Firefox stops a worker that has had no event for a minute, even while it downloads. */
function keepAwake(worker) {
  if (worker.state !== "installing") return;
  worker.postMessage("stay awake");
  setTimeout(keepAwake, WAKE_EVERY_MS, worker);
}

function follow(registration) {
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return registration.active && showSaved(registration);
  // Asked now, as a request at the end of the download would hold up another tab's handover.
  const isAhead = isAheadOfCopy();
  const draw = () => {
    if (worker.state === "installing") show("saving", "Saving for offline use…");
    else if (worker.state === "installed" && registration.active) offerReload(registration, isAhead);
    else if (worker.state === "activated") showSaved(registration);
    else if (
      worker.state === "redundant" &&
      line.dataset.state === "saving" &&
      !registration.installing
    ) {
      showFailed(false);
    }
  };
  worker.onstatechange = draw;
  draw();
  keepAwake(worker);
}

/** A worker whose script is gone would go on serving its copy for ever. */
async function checkWithdrawn(registration) {
  const response = await fetch(url("offline.json"), { cache: "no-cache" }).catch(() => null);
  if (response?.status !== 404) return;
  const run = () => forget(registration).then(() => location.reload());
  notify("You are reading a saved copy that this address no longer publishes.", {
    sticky: true,
    action: { label: "Show the live site", run },
  });
}

function check(registration) {
  if (navigator.onLine) registration.update().catch(() => checkWithdrawn(registration));
}

function watch(registration) {
  registration.onupdatefound = () => follow(registration);
  follow(registration);
  if (registration.active) check(registration);
}

async function save() {
  try {
    const registration = await navigator.serviceWorker.register(url("sw.js"), {
      updateViaCache: "none",
    });
    if (registration) watch(registration);
  } catch {
    showFailed(false);
  }
}

async function ownRegistration() {
  const registration = await navigator.serviceWorker.getRegistration(root);
  return registration?.scope === root.href ? registration : null;
}

/** The save would take the connection and the processor from Python, so it goes second. */
async function saveAfterDice() {
  if (config.rollers) await firstStartOver;
  // The reader may have asked in the meantime, in this tab or another.
  if (line.dataset.state === "offered" && choice.read() !== "removed") await save();
}

async function begin() {
  // Earlier releases kept 4 MB of bytecode here.
  caches.delete(`rulebinder:${root.pathname}:python`).catch(() => {});
  const registration = await ownRegistration();
  if (config.serving) return registration && forget(registration);
  if (registration) return watch(registration);
  await new Promise((resolve) => setTimeout(resolve, READING_FIRST_MS));
  const { bytes, small } = await fetchJson("offline.json");
  offer(bytes);
  if (small && !navigator.connection?.saveData) return saveAfterDice();
  if (choice.read()) return;
  choice.write("offered");
  notify(`Keep these rules for when there is no signal? They take ${megabytes(bytes)}.`, {
    sticky: true,
    action: { label: "Save offline", run: saveOnRequest },
  });
}

export function mountOffline() {
  const slot = document.querySelector(".rb-offline");
  if (slot && !slot.contains(line)) slot.append(line);
}

export function startOffline() {
  // Browsers withhold service workers from plain http, apart from this machine's own address.
  if (!("serviceWorker" in navigator)) return;
  // Old scripts must never meet new pages, so every open tab follows the worker that takes over.
  let wasReadingCopy = isReadingCopy();
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (wasReadingCopy) location.reload();
    wasReadingCopy = isReadingCopy();
  });
  new BroadcastChannel(NAME).onmessage = ({ data }) =>
    data.full ? showFailed(true) : showProgress(data);
  const recheck = async () => {
    const registration = !document.hidden && (await ownRegistration().catch(() => null));
    if (registration) check(registration);
  };
  addEventListener("online", recheck);
  document.addEventListener("visibilitychange", recheck);
  setInterval(recheck, CHECK_EVERY_MS);
  begin().catch(() => show("failed", "This site cannot be saved for offline use just now."));
}
