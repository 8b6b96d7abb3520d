// Asks the browser to keep what a player makes, and warns the player that it may not.

import { deviceFlag } from "./flags.js";
import { notify } from "./notices.js";
import { navigate, url } from "./site.js";

const warned = deviceFlag("warned");

function warning() {
  if (navigator.standalone) return "What you save is kept only in this app, apart from Safari.";
  // Every browser on iOS gives this vendor, and has Safari's limit.
  return navigator.vendor.startsWith("Apple")
    ? "What you save is kept only in this browser, which deletes it after 7 days without a visit."
    : "What you save is kept only in this browser, and is lost if its data is cleared.";
}

export function askToPersist() {
  // Plain http has no `navigator.storage`.
  navigator.storage?.persist?.();
}

/** Call it whenever a player makes something worth keeping. It acts only the first time. */
export function keepSafe() {
  // Where nothing can be stored, the player has had a message about that already.
  if (warned.isSet() || !warned.set(true)) return;
  askToPersist();
  const run = () => navigate(url("binder/#backup"));
  notify(warning(), { sticky: true, action: { label: "Back up", run } });
}
