// A double tap counts once. Its second tap is dropped wherever it lands, as the first may have
// moved the button or opened a dialog.

const DOUBLE_MS = 450;
const NEAR_PIXELS = 30;
// These are tapped quickly on purpose.
const REPEATS = "[data-repeats], [data-by], [data-add]";

let first = null;
let isFinger = false;

function isSecond({ detail, timeStamp, screenX, screenY }) {
  if (!first || timeStamp - first.timeStamp > DOUBLE_MS) return false;
  // Safari counts the clicks of a mouse, but not the taps of a finger.
  const isNear = Math.hypot(screenX - first.screenX, screenY - first.screenY) < NEAR_PIXELS;
  return detail > 1 || (isFinger && isNear);
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event) {
  if (!event.detail) return; // from a key or a script
  const button = event.target.closest("button");
  if (isSecond(event)) drop(event);
  else first = button && !button.matches(REPEATS) ? event : null;
}

function onKey(event) {
  if (event.repeat && event.key === "Enter" && !event.target.matches(`textarea, ${REPEATS}`)) {
    drop(event);
  }
}

export function guardTaps() {
  addEventListener("pointerdown", ({ pointerType }) => (isFinger = pointerType !== "mouse"), true);
  // This is what would focus a field, or open a menu, that the second tap lands on.
  addEventListener("mousedown", (event) => isSecond(event) && event.preventDefault(), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
