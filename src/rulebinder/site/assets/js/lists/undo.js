// Offers to bring back the choices that a list has just cleared.

import { offerUndo } from "../shared/notices.js";

let offer = null;

export function offerListUndo(list, text, run) {
  offer?.notice.remove();
  offer = { list, notice: offerUndo(text, run) };
}

/** Undo would overwrite any newer choice, and can do nothing for a list that has left the page. */
export function withdrawUndo(changedList = null) {
  if (offer && (offer.list === changedList || !offer.list.isConnected)) {
    offer.notice.remove();
    offer = null;
  }
}
