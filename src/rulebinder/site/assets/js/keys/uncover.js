// A browser scrolls a focused control into the window, even if a sticky bar hides it there.
// `scroll-padding` cannot know how tall the bars of each page are.

const GAP_PX = 8;
const MOST_BARS = 3;

/** The box of a bar that sticks to `edge` and lies over that edge of the control, if any does. */
function barOver(control, edge) {
  const box = control.getClientRects()[0];
  if (!box) return null;
  const within = (position, size) => Math.min(Math.max(position, 1), size - 1);
  const x = within(box.left + box.width / 2, document.documentElement.clientWidth);
  const y = within(edge === "top" ? box.top + 1 : box.bottom - 1, innerHeight);
  for (let over = document.elementFromPoint(x, y); over; over = over.parentElement) {
    if (over.contains(control)) break;
    const style = getComputedStyle(over);
    if (style.position === "sticky" && style[edge] !== "auto") return over.getBoundingClientRect();
  }
  return null;
}

export function uncover(control) {
  const scroller = control.closest("dialog") ?? window;
  const box = () => control.getBoundingClientRect();
  const below = barOver(control, "bottom");
  if (below) scroller.scrollBy(0, box().bottom - below.top + GAP_PX);
  // One bar may hang under another.
  for (let count = 0, above; count < MOST_BARS && (above = barOver(control, "top")); count++) {
    scroller.scrollBy(0, box().top - above.bottom - GAP_PX);
  }
}
