import type { MouseEvent } from "react";

/** False for a click on one of the row's controls, inside its menus and dialogs, or to select its text. */
export function isRowClick({ currentTarget, target }: MouseEvent): boolean {
  const clicked = target as Element;
  return (
    currentTarget.contains(clicked) &&
    !clicked.closest("a, button, label, input, select, textarea") &&
    !getSelection()?.toString()
  );
}
