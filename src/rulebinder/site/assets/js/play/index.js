// Everything that rolls. Python does the rules and the drawing: this code listens and shows.

import { config } from "../site.js";
import { replayTyping } from "./early.js";
import { rollInline, startInlineDice } from "./inline.js";
import { Procedure } from "./procedure.js";
import { readSeed, startWhenIdle } from "./python.js";
import { Roller } from "./roller.js";
import { openTray } from "./tray.js";
import { widgets } from "./widget.js";

export function start() {
  if (!config.rollers) return;
  startWhenIdle();
  startInlineDice();
  document.addEventListener("click", ({ target }) => {
    const dice = target.closest("button[data-dice]");
    if (dice) rollInline(dice);
    else if (target.closest('[data-rb-open="tray"]')) openTray();
  });
}

export function mount(element) {
  if (element.matches(".rb-page")) readSeed();
  for (const section of element.querySelectorAll("[data-spec], [data-procedure]")) {
    if (widgets.has(section)) continue;
    const widget = new (section.dataset.spec ? Roller : Procedure)(section);
    if (!widget.isLocked) replayTyping(section);
    widget.recall();
  }
}
