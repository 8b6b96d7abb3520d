// A procedure on a page. Its run is saved at each step, and as its fields are typed in.

import { Figures } from "../builds/figures.js";
import { call } from "../python/client.js";
import { Characters } from "./characters.js";
import { merged, runRecord } from "./runs.js";
import { isRecent, Widget } from "./widget.js";

export class Procedure extends Widget {
  // Procedures that share a run keep one for each character.
  #characters = this.section.dataset.run ? new Characters(this) : null;

  get #record() {
    return runRecord(this.#characters?.current ?? this.name);
  }

  get isLocked() {
    return this.#record.read().states.length > 0;
  }

  get isUnderWay() {
    return this.isLocked || Object.values(this.typed).some(Array.isArray);
  }

  get saved() {
    const run = this.#record.read();
    const last = isRecent(run.at) ? run.last : null;
    return run.states.length || last || run.cleared ? { ...run, given: {}, name: "", last } : null;
  }

  get typed() {
    return this.#record.read().given;
  }

  /** A run stays with the build that it started with. */
  get figures() {
    return this.isLocked ? new Figures(this.game, this.#record.read().build) : super.figures;
  }

  follow() {
    this.#characters?.show();
    super.follow();
  }

  editor(control) {
    const { name, dataset } = control;
    const [record, isSetUp] = [this.#record, Boolean(control.closest(".rb-form"))];
    const isOwn = this.isLocked || Object.hasOwn(this.typed, name) || this.#characters?.isSeveral;
    const isShared = isSetUp && dataset.memory && !isOwn;
    if (isShared || Object.hasOwn(this.values.preset, name)) return super.editor(control);
    return (change) =>
      record.update((run) => {
        // Another tab may have taken the first step, which locks the set-up.
        if (!(isSetUp && run.states.length)) change(run.given);
      });
  }

  async ask(request, typed) {
    const { procedure: entry, name, ruleset } = this.section.dataset;
    const [record, run] = [this.#record, { ...this.saved, given: typed }];
    const reply = await call("procedure", { ...request, ruleset, entry, name, run });
    const save = () =>
      record.update(({ name, given }) => ({
        ...reply.run,
        given: merged(reply.run.given, typed, given),
        name,
        at: Date.now(),
      }));
    return { ...reply, save };
  }
}
