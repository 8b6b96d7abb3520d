// Catches up with what a player did before these scripts had loaded.

export function replayTyping(element) {
  for (const control of element.querySelectorAll("input[name], select[name], [data-text]")) {
    const isChanged = control.options
      ? [...control.options].some((option) => option.defaultSelected && !option.selected)
      : control.type === "checkbox"
        ? control.checked !== control.defaultChecked
        : control.value !== control.defaultValue;
    if (isChanged) control.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/** The page's head keeps each tap on a button until this is called. Repeats were impatience. */
export function replayTaps() {
  const taps = new Set(window.rbEarlyTaps);
  window.rbEarlyTaps = null;
  for (const button of taps) button.click();
}
