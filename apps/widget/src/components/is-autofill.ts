import type { SyntheticEvent } from "react";

/** Whether the browser filled the field. Typing and pasting name their kind of input, where autofill names none or a replacement. */
export function isAutofill({ nativeEvent }: SyntheticEvent): boolean {
  const kind = nativeEvent instanceof InputEvent ? nativeEvent.inputType : "";
  return kind === "" || kind === "insertReplacementText";
}
