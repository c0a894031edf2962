/**
 * Fills the form of `field` from a saved profile as a browser does: by `autocomplete` token, each value in one input
 * event that names no kind of input. The headless shell has no autofill of its own.
 */
export function autofill(field, profile) {
  return field.evaluate(({ form }, saved) => {
    const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
    for (const input of form.querySelectorAll("input[name][autocomplete]")) {
      if (!(input.autocomplete in saved)) continue;
      set.call(input, saved[input.autocomplete]);
      for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }, profile);
}
