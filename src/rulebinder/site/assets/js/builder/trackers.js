// The counters on a sheet. A build keeps each one's change since its start.

import { notify, offerUndo } from "../shared/notices.js";

const WHOLE_NUMBER = /^[+-]?\d{1,9}$/;

// What each box that is being typed in read before.
const typedOver = new WeakMap();

export const isBeingTypedIn = (box) => typedOver.has(box);

function within(counter, wanted) {
  const { least = -Infinity, most = Infinity } = counter.dataset;
  return Math.min(Math.max(wanted, Number(least)), Number(most));
}

function reading(trackers, counter) {
  const { key, first } = counter.dataset;
  return within(counter, Number(first) + (trackers[key] ?? 0));
}

function set(trackers, counter, wanted) {
  trackers[counter.dataset.key] = within(counter, wanted) - Number(counter.dataset.first);
}

function numberIn(box) {
  const typed = box.value.trim().replace(/[−–]/, "-");
  return WHOLE_NUMBER.test(typed) ? Number(typed) : null;
}

function reset(counters, said, edit) {
  edit((trackers) => {
    const before = counters.map(({ dataset: { key } }) => [key, trackers[key] ?? 0]);
    if (before.every(([, change]) => !change)) return;
    for (const [key] of before) trackers[key] = 0;
    const undo = (later) => before.forEach(([key, change]) => (later[key] += change));
    offerUndo(said, () => edit(undo));
  });
}

/** `editor()` gives a function that applies `change(trackers)` to the build that is open now. */
export function listenToTrackers(part, editor) {
  function setTo(counter, wanted) {
    editor()((trackers) => {
      set(trackers, counter, wanted(reading(trackers, counter)));
      const box = counter.querySelector("input");
      if (box && !isBeingTypedIn(box)) box.value = reading(trackers, counter);
    });
  }

  function finishTyping({ target: box }) {
    if (!isBeingTypedIn(box)) return;
    const [typed, before] = [numberIn(box), typedOver.get(box)];
    typedOver.delete(box);
    setTo(box.closest(".rb-tracker"), (now) => (typed === null ? before : now));
    if (typed === null) notify(`${box.getAttribute("aria-label")} must be a whole number, such as 3.`);
  }

  part.addEventListener("click", ({ target }) => {
    const { by, box, reset: periods, said } = target.dataset;
    if (by) setTo(target.closest(".rb-tracker"), (now) => now + Number(by));
    // A box is marked with all before it, and cleared with all after it.
    if (box) setTo(target.closest(".rb-tracker"), (now) => Number(box) - (now >= Number(box)));
    if (!periods) return;
    const ending = JSON.parse(periods);
    const isDue = ({ dataset }) => (ending.length ? ending.includes(dataset.per) : !("lasting" in dataset));
    reset([...part.querySelectorAll(".rb-tracker")].filter(isDue), said, editor());
  });
  part.addEventListener("input", ({ target: box }) => {
    if (!box.closest(".rb-tracker")) return;
    setTo(box.closest(".rb-tracker"), (now) => {
      if (!isBeingTypedIn(box)) typedOver.set(box, now);
      return numberIn(box) ?? now;
    });
  });
  part.addEventListener("keydown", (event) => event.key === "Enter" && finishTyping(event));
  part.addEventListener("focusout", finishTyping);
}
