// Dice in a sentence. The result floats at the foot of the screen, so the text does not move.

import { call, isReady } from "../python/client.js";
import { notify } from "../shared/notices.js";
import { el, parse } from "../shared/site.js";
import { addToLog } from "./log.js";

const SHOWN_MS = 8000;

const flash = el("div", { class: "rb-flash rb-screen-only", role: "status" });
let hiding;

const hide = () => flash.replaceChildren();

export function startInlineDice() {
  document.body.append(flash);
  flash.addEventListener("click", hide);
}

export async function rollInline(button) {
  // Outside an open dialog, it would be neither seen nor announced.
  const holder = button.closest("dialog:modal") ?? document.body;
  if (flash.parentElement !== holder) holder.append(flash);
  clearTimeout(hiding);
  if (!isReady()) flash.replaceChildren(el("div", {}, "Getting the dice ready…"));
  const entry = button.closest(".rb-entry")?.querySelector(".rb-name")?.textContent;
  const part = button.closest(".rb-run-in p")?.querySelector(".rb-run-in-name")?.textContent;
  const label = [entry, button.dataset.label || part?.replace(/\.$/, "")].filter(Boolean).join(": ");
  try {
    const reply = await call("tray", { notation: button.dataset.dice, roll: true, label });
    if (reply.problem) throw new Error(reply.problem);
    flash.replaceChildren(parse(reply.result));
    addToLog(reply.log);
    clearTimeout(hiding);
    hiding = setTimeout(hide, SHOWN_MS);
  } catch (error) {
    hide();
    notify(error.message);
  }
}
