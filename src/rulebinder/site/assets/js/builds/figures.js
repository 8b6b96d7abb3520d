// What a build gives to its game's rollers and procedures. Python works it out, and the last answer
// is kept, with all that it was worked out from.

import { call } from "../python/client.js";
import { fetchPage, memoized } from "../shared/fetching.js";
import { isRecord, isSame, store } from "../shared/storage.js";
import { nameOf, SavedBuilds } from "./saved.js";

// A roller's page does not name its game's rules, or every page would change with every rule.
const rulesetOf = memoized(async (game) => {
  const page = await fetchPage(`${game}/builder/`);
  return page.querySelector(".rb-builder").dataset.ruleset;
});

export class Figures {
  constructor(game, id) {
    this.id = id;
    this.builds = new SavedBuilds(game);
    this.kept = store(`active:${game}`, { valid: (data) => data === null || isRecord(data.values) });
  }

  /** All of the build that its figures depend on, or null if there is no such build. */
  get source() {
    const build = this.builds.get(this.id);
    return build && { name: nameOf(build), inputs: build.inputs, trackers: build.trackers };
  }

  /** The last figures, which may be a change or two behind. */
  get latest() {
    const kept = this.source && this.kept.read();
    return kept?.id === this.id ? kept : null;
  }

  /** The figures, if they can be had without Python. */
  get known() {
    const { latest } = this;
    return latest && isSame(latest.source, this.source) ? latest : null;
  }

  keep(figures, source, ruleset) {
    const kept = { ...figures, id: this.id, source, ruleset };
    if (!isSame(kept, this.kept.read())) this.kept.write(kept);
    return kept;
  }

  /** Null if there is no such build, or if the builder cannot read it. */
  async load(ruleset) {
    const { source, known } = this;
    if (!source) return null;
    let kept = known;
    if (!known || (ruleset && known.ruleset !== ruleset)) {
      ruleset ??= await rulesetOf(this.builds.game);
      const { figures } = await call("builder.figures", { ruleset, build: source });
      kept = figures && this.keep(figures, source, ruleset);
    }
    return kept ? { ...kept, source: undefined } : null;
  }

  /** `change` alters the counters in place, as Python has settled them: renames are followed. */
  changeCounters(change) {
    const settled = this.known?.trackers;
    this.builds.change(this.id, (build) => change((build.trackers = settled ?? build.trackers)));
  }
}

export function applyReceipt(game, { build, changes }) {
  new Figures(game, build).changeCounters((trackers) => {
    for (const { key, by } of changes) trackers[key] = (trackers[key] ?? 0) + by;
  });
}
