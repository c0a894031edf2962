import { type KeyboardEvent, useState } from "react";
import type { Editing } from "./cell-editor.tsx";
import { movedBy, nextCell } from "./grid-keys.ts";
import type { Sheet } from "./use-sheet.ts";

export type CellEditing = {
  editing: Editing | undefined;
  /** Opens the active cell. */
  open: (typed?: string) => void;
  openByTouch: () => void;
};

export function useCellEditing(sheet: Sheet, paste: (text: string) => void): CellEditing {
  const [opened, setOpened] = useState<Pick<Editing, "typed" | "byTouch">>();
  const { selection, shown, columns } = sheet;
  const { active } = selection;
  const [row, column] = [shown[active.row], columns[active.column]];
  // What was typed for one garment must never land on the next.
  if (opened && selection.isLost) setOpened(undefined);

  function finish(text: string | undefined, key?: KeyboardEvent): void {
    if (row && column && text !== undefined) sheet.write(row.id, column, text);
    const next = key && (nextCell(key, sheet) ?? movedBy(key.key, false, active, active));
    // On a phone the keyboard stays up for the next price.
    const goesOn = opened?.byTouch && key?.key === "Enter" && active.row < shown.length - 2;
    if (!goesOn) setOpened(undefined);
    if (key) selection.select(next ?? active);
  }

  function pasteBlock(text: string): void {
    setOpened(undefined);
    selection.select(active);
    paste(text);
  }

  return {
    editing: opened && { ...opened, finish, pasteBlock },
    open(typed): void {
      selection.select(active);
      setOpened({ typed });
    },
    openByTouch: () => setOpened({ byTouch: true }),
  };
}
