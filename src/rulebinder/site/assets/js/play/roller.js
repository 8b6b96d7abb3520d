// A roll, a formula or a table on a page.

import { call } from "./python.js";
import { Widget } from "./widget.js";

export class Roller extends Widget {
  #last = {};

  async ask(event, given) {
    const { spec, name } = this.section.dataset;
    const reply = await call("roller", { spec, name, given, event, last: this.#last });
    this.#last = reply.last;
    return reply;
  }
}
