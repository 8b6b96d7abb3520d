// Everything that rolls. Python does the rules and the drawing: this code listens and shows.

import { readSeed, startWhenIdle } from "../python/client.js";
import { replayTyping } from "../shared/early.js";
import { config } from "../shared/site.js";
import { rollInline, startInlineDice } from "./inline.js";
import { Procedure } from "./procedure.js";
import { Roller } from "./roller.js";
import { openTray } from "./tray.js";
import { widgets } from "./widget.js";

export function startRollers() {
  if (!config.rollers) return;
  startWhenIdle();
  startInlineDice();
  document.addEventListener("click", ({ target }) => {
    const dice = target.closest("button[data-dice]");
    if (dice) rollInline(dice);
    else if (target.closest('[data-rb-open="tray"]')) openTray();
  });
}

export function mountRollers(element) {
  if (element.matches(".rb-page")) readSeed();
  for (const section of element.querySelectorAll("[data-spec], [data-procedure]")) {
    if (widgets.has(section)) continue;
    const widget = new (section.dataset.spec ? Roller : Procedure)(section);
    if (!widget.isLocked) replayTyping(section);
    widget.recall();
  }
}
