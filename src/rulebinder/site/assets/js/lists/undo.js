// Offers to bring back the choices that a list has just cleared.

import { notify } from "../shared/notices.js";

let offer = null;

export function offerUndo(list, text, run) {
  offer?.notice.remove();
  offer = { list, notice: notify(text, { action: { label: "Undo", run } }) };
}

/** Undo would overwrite any newer choice, and can do nothing for a list that has left the page. */
export function withdrawUndo(changedList = null) {
  if (offer && (offer.list === changedList || !offer.list.isConnected)) {
    offer.notice.remove();
    offer = null;
  }
}
