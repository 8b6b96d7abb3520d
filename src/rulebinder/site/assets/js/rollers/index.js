// Everything that rolls. Python does the rules and the drawing: this code listens and shows.

import { readSeed } from "../python/client.js";
import { replayTyping } from "../shared/early.js";
import { config } from "../shared/site.js";
import { onStored } from "../shared/storage.js";
import { rollInline, startInlineDice } from "./inline.js";
import { Procedure } from "./procedure.js";
import { Roller } from "./roller.js";
import { openTray } from "./tray.js";
import { widgets } from "./widget.js";

const LIVE = "[data-spec], [data-procedure]";

export function startRollers() {
  if (!config.rollers) return;
  startInlineDice();
  onStored(() => document.querySelectorAll(LIVE).forEach((each) => widgets.get(each)?.follow()));
  document.addEventListener("click", ({ target }) => {
    const dice = target.closest("button[data-dice]");
    if (dice) rollInline(dice);
    else if (target.closest('[data-rb-open="tray"]')) openTray();
  });
}

/** `options` are a `Widget`'s. A section that has nothing to roll or work out gets none. */
export function mountWidget(section, options) {
  if (!section.matches(LIVE) || widgets.has(section)) return null;
  const widget = new (section.dataset.spec ? Roller : Procedure)(section, options);
  if (!widget.isUnderWay) replayTyping(section);
  widget.open();
  return widget;
}

export function mountRollers(element) {
  if (element.matches(".rb-page")) readSeed();
  for (const section of element.querySelectorAll(LIVE)) mountWidget(section);
}
