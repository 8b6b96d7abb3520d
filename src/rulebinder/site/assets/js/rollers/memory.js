// The values that a game's rollers share. The open build's override those that the player typed.

import { isRecord, store } from "../shared/storage.js";

const typed = (game) => store(`values:${game}`, { empty: {}, valid: isRecord });

export const activeBuild = (game) =>
  store(`active:${game}`, { valid: (data) => data === null || isRecord(data.values) });

/** Marked with `@`, as Python expects them among a roller's inputs. */
export function remembered(game) {
  const values = { ...typed(game).read(), ...activeBuild(game).read()?.values };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`@${name}`, value]));
}

/** False if the open build gives this value: a change to it is then for one roller alone. */
export function remember(game, name, value) {
  if (Object.hasOwn(activeBuild(game).read()?.values ?? {}, name)) return false;
  typed(game).update((values) => {
    values[name] = value;
  });
  return true;
}
