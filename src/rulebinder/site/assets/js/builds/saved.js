// A game's builds in this browser. Each has a record of its own, so damage to one spares the rest.

import { keepSafe } from "../shared/keeping.js";
import { isRecord, newId, store, storedNames } from "../shared/storage.js";

const isBuild = (data) => data === null || (isRecord(data.inputs) && isRecord(data.trackers));
const isList = (data) => Array.isArray(data.ids) && typeof data.fills === "boolean";

export const blankBuild = () => ({ name: "", notes: "", inputs: {}, trackers: {} });
export const nameOf = (build) => String(build.name).trim() || "Unnamed build";

export class SavedBuilds {
  constructor(game) {
    this.game = game;
    const empty = { ids: [], open: null, fills: true };
    this.list = store(`builds:${game}`, { empty, valid: isList });
  }

  #record(id) {
    return store(`build:${this.game}:${id}`, { valid: isBuild });
  }

  /** Pairs of an id and its build. The list gives only their order, so losing it loses none. */
  all() {
    const ids = new Set([...this.list.read().ids, ...storedNames(`build:${this.game}:`)]);
    return [...ids].map((id) => [id, this.get(id)]).filter(([, build]) => build);
  }

  get(id) {
    return id ? this.#record(id).read() : null;
  }

  /** The id of the build that fills in the game's rollers, or null. */
  get filling() {
    const { open, fills } = this.list.read();
    return fills ? open : null;
  }

  /** Sets parts of the list's record. */
  note(parts) {
    const list = this.list.read();
    const isNews = Object.entries(parts).some(([key, value]) => list[key] !== value);
    if (isNews) this.list.write({ ...list, ...parts });
  }

  add(build) {
    const id = newId();
    this.put(id, build);
    keepSafe();
    return id;
  }

  put(id, build) {
    this.#record(id).write(build);
    const { ids } = this.list.read();
    if (!ids.includes(id)) this.note({ ids: [...ids, id] });
  }

  /** `change` alters the build in place. One that has been deleted stays deleted. */
  change(id, change) {
    const build = this.get(id);
    if (!build) return;
    change(build);
    this.put(id, build);
  }

  remove(id) {
    this.#record(id).write(null);
    const ids = this.all().map(([other]) => other);
    this.note({ ids, open: ids.at(-1) ?? null });
  }
}
