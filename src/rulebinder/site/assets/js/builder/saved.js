// A game's builds in this browser. Each has a record of its own, so damage to one spares the rest.

import { isRecord, store } from "../shared/storage.js";

const isBuild = (data) => data === null || (isRecord(data.inputs) && isRecord(data.trackers));
const isList = (data) => Array.isArray(data.ids) && typeof data.fills === "boolean";

export const blankBuild = () => ({ name: "", notes: "", inputs: {}, trackers: {} });
export const nameOf = (build) => String(build.name).trim() || "Unnamed build";

export class SavedBuilds {
  constructor(game) {
    this.game = game;
    const empty = () => ({ ids: this.#savedIds(), open: null, fills: true });
    this.list = store(`builds:${game}`, { empty, valid: isList });
  }

  #record(id) {
    return store(`build:${this.game}:${id}`, { valid: isBuild });
  }

  /** Finds the builds again if their list is lost. */
  #savedIds() {
    const prefix = this.#record("").key;
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      return keys.map((key) => key.slice(prefix.length)).filter((id) => !id.includes(":"));
    } catch {
      return [];
    }
  }

  /** Pairs of an id and its build. */
  all() {
    const pairs = this.list.read().ids.map((id) => [id, this.#record(id).read()]);
    return pairs.filter(([, build]) => build);
  }

  get(id) {
    return id ? this.#record(id).read() : null;
  }

  /** Saves a build, under a new id if it has none, and makes it the open one. */
  put(id, build) {
    id ??= crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.#record(id).write(build);
    this.list.update((list) => {
      if (!list.ids.includes(id)) list.ids.push(id);
      list.open = id;
    });
    return id;
  }

  remove(id) {
    this.#record(id).write(null);
    this.list.update((list) => {
      list.ids = list.ids.filter((other) => other !== id);
      list.open = list.ids.at(-1) ?? null;
    });
  }
}
