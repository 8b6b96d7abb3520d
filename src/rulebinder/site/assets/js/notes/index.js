// A mark beside a clause opens its editor's note, and the note's letter leads back.

const ownedBy = (entry) => (element) => element.closest(".rb-entry") === entry;

function goTo(element) {
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "center" });
}

export function startNotes() {
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-note]");
    const entry = button?.closest(".rb-entry");
    if (!entry) return;
    const ends = [...entry.querySelectorAll(`button[data-note="${button.dataset.note}"]`)];
    const own = ends.filter(ownedBy(entry));
    const [mark, letter] = [own[0], own.at(-1)];
    if (button === letter) return goTo(mark);
    letter.closest("details").open = true;
    goTo(letter.closest(".rb-note"));
  });
}
