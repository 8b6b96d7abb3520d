// Runs in the page that the worker shows in place of one that needs a newer deploy. It installs
// that deploy, and then loads the address again. Only `location.reload()` does so if it has a "#".

const WAKE_EVERY_MS = 20_000;
const NUDGE_EVERY_MS = 2000;
const TAKE_OVER_MS = 10_000;

const reload = () => location.reload();
const [status, progress, again, online] = document.querySelectorAll("[role], progress, button");

function fail() {
  status.textContent = "The new version could not be saved. You still have the earlier rules.";
  progress.hidden = true;
  again.hidden = false;
}

function showProgress({ data: { done, total } }) {
  if (total) Object.assign(progress, { max: total, value: done });
}

/** If another tab makes a request during the handover, Chrome puts it off until a navigation. */
function nudge(src) {
  document.body.append(Object.assign(document.createElement("iframe"), { src, hidden: true }));
}

function follow(worker) {
  if (worker.state === "redundant") fail();
  if (worker.state !== "installed") return;
  worker.postMessage("take over");
  setInterval(nudge, NUDGE_EVERY_MS, new URL("assets/icon-192.png", worker.scriptURL));
  setTimeout(reload, TAKE_OVER_MS);
}

async function update() {
  const registration = await navigator.serviceWorker.getRegistration();
  online.onclick = () => registration.unregister().then(reload);
  const channel = new BroadcastChannel(`rulebinder:${new URL(registration.scope).pathname}:offline`);
  channel.onmessage = showProgress;
  if (!registration.waiting && !registration.installing) await registration.update();
  const worker = registration.waiting ?? registration.installing;
  if (!worker) {
    // Another tab may have just finished the update. A second try tells.
    return performance.getEntriesByType("navigation")[0]?.type === "reload" ? fail() : reload();
  }
  worker.onstatechange = () => follow(worker);
  follow(worker);
  // Firefox stops a worker that has had no event for a minute, even while it downloads.
  setInterval(() => worker.postMessage("stay awake"), WAKE_EVERY_MS);
}

again.onclick = reload;
navigator.serviceWorker.addEventListener("controllerchange", reload);
update().catch(fail);
