// A roll, a formula or a table on a page.

import { call } from "../python/client.js";
import { Widget } from "./widget.js";

// Rolls whose options are being ticked. They last the visit, as hold is spent over a whole scene.
const picking = new Map();

export class Roller extends Widget {
  #key = this.section.dataset.spec;
  #last = picking.get(this.#key) ?? {};

  recall() {
    super.recall();
    if (picking.has(this.#key)) this.redraw();
  }

  async ask(event, given) {
    const { spec, name } = this.section.dataset;
    const reply = await call("roller", { spec, name, given, event, last: this.#last });
    this.#last = reply.last;
    if (reply.last.taken.length) picking.set(this.#key, reply.last);
    else picking.delete(this.#key);
    return reply;
  }
}
