// A procedure on a page. One that runs over several turns is saved after each of them.

import { call } from "../python/client.js";
import { notify } from "../shared/notices.js";
import { isRecord, store } from "../shared/storage.js";
import { Widget } from "./widget.js";

const isRun = (data) => data === null || (isRecord(data.given) && Array.isArray(data.states));

export class Procedure extends Widget {
  #states = [];
  #count = 0;
  #saved;

  constructor(section) {
    super(section);
    const { procedure, name } = section.dataset;
    this.#saved = store(`procedure:${procedure}#${name}`, { valid: isRun });
    const run = this.#saved.read();
    if (run) [this.typed, this.#states] = [run.given, run.states];
  }

  get isLocked() {
    return this.#states.length > 0;
  }

  get given() {
    return this.isLocked ? this.typed : super.given;
  }

  async ask(event, given) {
    const { procedure: entry, name, ruleset } = this.section.dataset;
    const [states, wasLocked] = [this.#states, this.isLocked];
    const count = (this.#count += 1);
    const reply = await call("procedure", { ruleset, entry, name, given, event, states, count });
    this.#states = reply.states;
    if (this.isLocked) {
      if (!wasLocked) this.typed = given;
      this.#saved.write({ given: this.typed, states: this.#states });
    } else if (wasLocked) {
      if (event === "restart") this.#offerUndo({ given, states });
      const own = Object.entries(this.typed).filter(([key]) => !key.startsWith("@"));
      this.typed = Object.fromEntries(own);
      this.#saved.write(null);
      this.redraw();
    }
    return reply;
  }

  #offerUndo(run) {
    const restore = () => {
      [this.typed, this.#states] = [run.given, run.states];
      this.#saved.write(run);
      this.redraw();
    };
    notify("Started again.", { action: { label: "Bring it back", run: restore } });
  }
}
