// Asks the browser to keep what a player makes, and warns the player that it may not.

import { deviceFlag } from "./flags.js";
import { notify } from "./notices.js";
import { navigate, url } from "./site.js";

const WARNING =
  "What you save here is kept only in this browser. Safari deletes it after 7 days without a visit.";

const warned = deviceFlag("warned");

/** Call it whenever a player makes something worth keeping. It acts only the first time. */
export function keepSafe() {
  // Where nothing can be stored, the player has had a message about that already.
  if (warned.isSet() || !warned.set(true)) return;
  // Plain http has no `navigator.storage`.
  navigator.storage?.persist();
  const run = () => navigate(url("binder/#backup"));
  notify(WARNING, { sticky: true, action: { label: "Back up", run } });
}
