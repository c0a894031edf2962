import type { KeyboardEvent } from "react";
import type { Place } from "./use-selection.ts";
import type { Sheet } from "./use-sheet.ts";

const pageRows = 12;

type Editor = { open: (typed?: string) => void };

/** Does what a key means on a cell, as a spreadsheet would. False if it means nothing here. */
export function pressOnCell(event: KeyboardEvent, sheet: Sheet, editor: Editor): boolean {
  const { key, shiftKey, altKey } = event;
  const { selection, shown, columns } = sheet;
  const { active, far } = selection;
  // AltGr, which types a letter, is reported as Ctrl and Alt.
  const isCommand = (event.ctrlKey || event.metaKey) && !altKey;
  const end = { row: Math.max(0, shown.length - 2), column: columns.length - 1 };

  const next = nextCell(event, sheet);
  const moved = !altKey && movedBy(key, isCommand, shiftKey ? far : active, end);
  if (next) selection.select(next);
  else if (moved) (shiftKey ? selection.extend : selection.select)(moved);
  else if (key === "F2") editor.open();
  else if (key === "Delete" || key === "Backspace") sheet.clear();
  else if (key === " " && shiftKey)
    selection.select({ ...active, column: 0 }, { ...far, column: end.column });
  else if (key === " " && isCommand) selection.select({ ...active, row: 0 }, { ...far, row: end.row });
  else if (key === " ") editor.open();
  else if (!isCommand && /^.$/u.test(key)) editor.open(key);
  else if (!isCommand) return false;
  else if (letterOf(event) === "a") selection.select({ row: 0, column: 0 }, end);
  else if (letterOf(event) === "z") (shiftKey ? sheet.redo : sheet.undo)?.();
  else if (letterOf(event) === "y") sheet.redo?.();
  else return false;
  return true;
}

/** Where Enter and Tab lead. Past the grid's first or last cell, Tab leads out of it. */
export function nextCell(
  { key, shiftKey }: KeyboardEvent,
  { selection, shown, columns }: Sheet,
): Place | undefined {
  const { row, column } = selection.active;
  const step = shiftKey ? -1 : 1;
  if (key === "Enter") return { row: row + step, column };
  const index = row * columns.length + column + step;
  if (key !== "Tab" || index < 0 || index >= shown.length * columns.length) return undefined;
  return { row: Math.floor(index / columns.length), column: index % columns.length };
}

export function movedBy(
  key: string,
  isCommand: boolean,
  { row, column }: Place,
  end: Place,
): Place | undefined {
  const [back, forward] = document.dir === "rtl" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
  const places: Record<string, Place> = {
    ArrowUp: { row: isCommand ? 0 : row - 1, column },
    ArrowDown: { row: isCommand ? end.row : row + 1, column },
    [back]: { row, column: isCommand ? 0 : column - 1 },
    [forward]: { row, column: isCommand ? end.column : column + 1 },
    Home: { row: isCommand ? 0 : row, column: 0 },
    End: { row: isCommand ? end.row : row, column: end.column },
    PageUp: { row: row - pageRows, column },
    PageDown: { row: row + pageRows, column },
  };
  return places[key];
}

/** Under an Arabic keyboard layout, Ctrl+Z is known only by the key's place. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
}
