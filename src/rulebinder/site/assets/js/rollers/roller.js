// A roll, a formula or a table on a page.

import { call } from "../python/client.js";
import { isRecord, store } from "../shared/storage.js";
import { isRecent, Widget } from "./widget.js";

const areResults = (data) => isRecord(data) && Object.values(data).every(isRecord);

export class Roller extends Widget {
  #results = store(`results:${this.game}`, { empty: {}, valid: areResults });

  get saved() {
    const { at, last } = this.#results.read()[this.name] ?? {};
    return isRecent(at) ? last : null;
  }

  async ask(request) {
    const { spec, name } = this.section.dataset;
    const compact = "compact" in this.section.dataset;
    const { spends, saved: last } = this;
    const reply = await call("roller", { ...request, spec, name, compact, spends, last });
    const save = () => {
      const recent = Object.entries(this.#results.read()).filter(([, { at }]) => isRecent(at));
      const result = { at: Date.now(), last: reply.last };
      this.#results.write({ ...Object.fromEntries(recent), [this.name]: result });
    };
    return { ...reply, save };
  }
}
