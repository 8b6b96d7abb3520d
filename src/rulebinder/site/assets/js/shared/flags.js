// Facts about this browser, which no backup carries. They are not the player's data, so a storage
// that is blocked or full gets no message.

import { store } from "./storage.js";

export function deviceFlag(name) {
  const { key } = store(`device:${name}`);

  function isSet() {
    try {
      return localStorage.getItem(key) !== null;
    } catch {
      return false;
    }
  }

  /** False if the browser would not store it. */
  function set(isOn) {
    try {
      if (isOn) localStorage.setItem(key, JSON.stringify({ format: 1, data: true }));
      else localStorage.removeItem(key);
      return true;
    } catch {
      return false;
    }
  }

  return { key, isSet, set };
}
