import type { Service } from "@hamper/domain/catalogue/service";
import { isSame } from "@hamper/domain/merging/same";
import { writeBlock } from "@hamper/domain/price-grid/block-text";
import { categoriesOf } from "@hamper/domain/price-grid/categories";
import { cellText, withCell } from "@hamper/domain/price-grid/cells";
import { pasteBlock } from "@hamper/domain/price-grid/paste-block";
import { nameOf, type PriceRow, pricesOf } from "@hamper/domain/price-grid/price-row";
import { randomId } from "@hamper/ui/random-id";
import type { GridColumn } from "../grid-columns.ts";
import type { Edits } from "../use-edits.ts";
import { useShownRows } from "../use-shown-rows.ts";
import { type Selection, useSelection } from "./use-selection.ts";

/** What is on the screen, and what can be done to the selection. */
export type Sheet = {
  /** The last is always blank. */
  shown: PriceRow[];
  columns: GridColumn[];
  selection: Selection;
  selected: PriceRow[];
  write: (rowId: string, column: GridColumn, text: string) => void;
  clear: () => void;
  remove: (rows: PriceRow[]) => void;
  copy: () => string;
  /** Returns the names of whatever had no place. */
  paste: (text: string) => string[];
  undo?: () => void;
  redo?: () => void;
};

export function useSheet(rows: PriceRow[], columns: GridColumn[], services: Service[], edits: Edits): Sheet {
  const shown = useShownRows(rows);
  const selection = useSelection(shown, columns);
  const { top, bottom, first, last } = selection;
  const selected = shown.slice(top, Math.min(bottom + 1, shown.length - 1));
  const keys = columns.slice(first, last + 1).map(({ key }) => key);

  /** The selection follows an edit that may lie off the screen. */
  function follow(after: PriceRow[]): void {
    const before = new Map(rows.map((row) => [row.id, row]));
    const row = after.find((one) => !isSame(one, before.get(one.id)));
    const earlier = row && before.get(row.id);
    const column = columns.find(({ key }) => !earlier || cellText(row, key) !== cellText(earlier, key));
    if (row && column) selection.goTo(row.id, column.key);
    else selection.select(selection.active);
  }
  const { undo, redo } = edits;

  return {
    shown,
    columns,
    selection,
    selected,
    write(rowId, { key }, text): void {
      const row = shown.find(({ id }) => id === rowId);
      const written = row && withCell(row, key, text, categoriesOf(rows));
      if (!written || written === row) return;
      edits.edit(
        row === shown.at(-1) ? [...rows, written] : rows.map((one) => (one === row ? written : one)),
      );
    },
    clear(): void {
      const chosen = new Set(selected);
      const cleared = (row: PriceRow): PriceRow[] => {
        const left = keys.reduce((one, key) => withCell(one, key, "", []), row);
        return nameOf(left) || pricesOf(left).length > 0 ? [left] : [];
      };
      edits.edit(rows.flatMap((row) => (chosen.has(row) ? cleared(row) : row)));
      selection.select(selection.active, selection.far);
    },
    remove(removed): void {
      const gone = new Set(removed);
      edits.edit(rows.filter((row) => !gone.has(row)));
      selection.select({ row: top, column: first });
    },
    copy: () => writeBlock(selected.map((row) => keys.map((key) => cellText(row, key)))),
    paste(text): string[] {
      const pasted = pasteBlock(text, {
        rows,
        below: shown.slice(top, -1),
        columns: columns.map(({ key }) => key),
        at: first,
        width: keys.length,
        height: Math.max(1, selected.length),
        services,
        newId: randomId,
      });
      edits.edit(pasted.rows);
      if (pasted.rows.length > rows.length) follow(pasted.rows);
      return pasted.leftOut;
    },
    undo: undo && (() => follow(undo())),
    redo: redo && (() => follow(redo())),
  };
}
