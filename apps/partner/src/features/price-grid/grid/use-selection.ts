import type { ColumnKey } from "@hamper/domain/price-grid/cells";
import type { PriceRow } from "@hamper/domain/price-grid/price-row";
import { useState } from "react";
import type { GridColumn } from "../grid-columns.ts";

export type Place = { row: number; column: number };

export type Selection = {
  /** The cell with the focus, and the opposite corner of the block. */
  active: Place;
  far: Place;
  top: number;
  bottom: number;
  first: number;
  last: number;
  /** Counts the times that the grid was asked to take the focus. */
  visits: number;
  /** The corner that was last moved, to be brought into view. */
  moved: Place;
  /** The active row has left the screen, as when a colleague removes it. */
  isLost: boolean;
  select: (active: Place, far?: Place) => void;
  extend: (far: Place) => void;
  /** For a row that may not be on the screen until the next render. */
  goTo: (rowId: string, column: ColumnKey) => void;
};

/** A cell is remembered by its row's id, so it stays put when a colleague adds a garment above it. */
type Mark = { rowId?: string; key?: ColumnKey } & Place;

export function useSelection(rows: PriceRow[], columns: GridColumn[]): Selection {
  const start = { row: 0, column: 0 };
  const [marks, setMarks] = useState<{ active: Mark; far: Mark; visits: number; isExtended?: boolean }>({
    active: start,
    far: start,
    visits: 0,
  });

  const within = ({ row, column }: Place): Place => ({
    row: Math.max(0, Math.min(row, rows.length - 1)),
    column: Math.max(0, Math.min(column, columns.length - 1)),
  });
  function placeOf(mark: Mark): Place {
    const row = rows.findIndex(({ id }) => id === mark.rowId);
    const column = columns.findIndex(({ key }) => key === mark.key);
    return within({ row: row < 0 ? mark.row : row, column: column < 0 ? mark.column : column });
  }
  // A place past the end has no id yet: it is the blank row that follows the one being filled in.
  const markOf = ({ row, column }: Place): Mark => ({
    row: Math.min(row, rows.length),
    column,
    rowId: rows[row]?.id,
    key: columns[column]?.key,
  });
  const set = (active: Mark, far: Mark, isExtended = false): void =>
    setMarks(({ visits }) => ({ active, far, isExtended, visits: visits + 1 }));

  const [active, far] = [placeOf(marks.active), placeOf(marks.far)];
  return {
    active,
    far,
    top: Math.min(active.row, far.row),
    bottom: Math.max(active.row, far.row),
    first: Math.min(active.column, far.column),
    last: Math.max(active.column, far.column),
    visits: marks.visits,
    moved: marks.isExtended ? far : active,
    isLost: marks.active.rowId !== undefined && rows[active.row]?.id !== marks.active.rowId,
    select: (to, corner = to) => set(markOf(to), markOf(corner)),
    extend: (corner) => set(markOf(active), markOf(corner), true),
    goTo: (rowId, key) => set({ ...active, rowId, key }, { ...active, rowId, key }),
  };
}
