// The values that a game's widgets share, as one widget sees them. A build's values hide those that
// the player typed. What is typed over a build's value is for that one widget.

import { valueOf } from "../shared/form.js";
import { isRecord, store } from "../shared/storage.js";

export class Values {
  #shared;
  #overrides = new Map(); // by field: what was typed here, and the remembered value under it

  /** `preset` holds what a sheet's button sets, by field. */
  constructor(game, preset) {
    this.#shared = store(`values:${game}`, { empty: {}, valid: isRecord });
    this.preset = preset;
  }

  /** Marked with `@`, as Python expects them among a roller's inputs. */
  remembered(build) {
    const values = { ...this.#shared.read(), ...build?.values };
    return Object.fromEntries(Object.entries(values).map(([name, value]) => [`@${name}`, value]));
  }

  /**
   * Python passes over a remembered value that does not suit a rule, but not one typed into it.
   * An override lasts until the value under it changes, or the widget keeps one of its own.
   */
  over(build, typed) {
    const remembered = this.remembered(build);
    for (const [name, { memory, under }] of this.#overrides) {
      if (remembered[`@${memory}`] !== under || Object.hasOwn(typed, name)) this.#overrides.delete(name);
    }
    const here = [...this.#overrides].map(([name, { value }]) => [name, value]);
    return { ...this.preset, ...Object.fromEntries(here) };
  }

  set(control, build) {
    const [{ name }, { memory }, value] = [control, control.dataset, valueOf(control)];
    if (Object.hasOwn(this.preset, name)) {
      this.preset[name] = value;
      return;
    }
    const isBuilds = build && Object.hasOwn(build.values, memory);
    if (!isBuilds) this.#shared.update((values) => ({ ...values, [memory]: value }));
    this.#overrides.set(name, { value, memory, under: isBuilds ? build.values[memory] : value });
  }

  /** All that these fields could show, a build aside. */
  sourcesOf(fields) {
    const shared = Object.entries(this.#shared.read());
    const used = shared.filter(([key]) => fields.some(({ dataset }) => dataset.memory === key));
    const overrides = [...this.#overrides].filter(([, { value, under }]) => value !== under);
    return [used, this.preset, overrides];
  }
}
