// What Python last drew in this tab, to show at once after a reload. Each drawing is kept with all
// that it was drawn from, so a stale one is never shown. Losing them loses nothing.

// This file's address changes with the code that draws.
const keyOf = (name) => `rulebinder:${import.meta.url}:${name}`;

export function keepDrawing(name, from, drawing) {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify({ from, drawing }));
  } catch {
    // Python draws it again.
  }
}

export function keptDrawing(name, from) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(keyOf(name)));
    return kept?.from === from ? kept.drawing : null;
  } catch {
    return null;
  }
}
