// The counters on a sheet. A build keeps each one's change since its start.

import { notify } from "../shared/notices.js";

function set(trackers, counter, wanted) {
  const { key, first, least = -Infinity, most = Infinity } = counter.dataset;
  const reading = Math.min(Math.max(wanted, Number(least)), Number(most));
  counter.querySelector("input").value = reading;
  trackers[key] = reading - Number(first);
}

/** Calls `edit(change)` for each edit. `change(trackers)` makes it. */
export function listenToTrackers(part, edit) {
  part.addEventListener("click", ({ target }) => {
    const { by, reset } = target.dataset;
    if (by) {
      const counter = target.closest(".rb-tracker");
      const now = Number(counter.querySelector("input").value);
      edit((trackers) => set(trackers, counter, now + Number(by)));
    } else if (reset !== undefined) {
      const counters = [...part.querySelectorAll(".rb-tracker")];
      const due = counters.filter(({ dataset }) => !reset || dataset.per === reset);
      edit((trackers) => due.forEach(({ dataset }) => (trackers[dataset.key] = 0)));
    }
  });
  part.addEventListener("change", ({ target }) => {
    const counter = target.closest(".rb-tracker");
    const typed = target.value.trim().replace(/[−–]/, "-");
    if (/^[+-]?\d{1,9}$/.test(typed)) {
      edit((trackers) => set(trackers, counter, Number(typed)));
    } else {
      target.value = target.defaultValue;
      notify(`${target.ariaLabel} must be a whole number, such as 3.`);
    }
  });
}
