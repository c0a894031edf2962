import type { OnChangeFn, RowSelectionState } from "@tanstack/react-table";
import { useState } from "react";

export type Selection<Row> = {
  /** The ticked rows that are still listed. */
  ticked: Row[];
  clear: () => void;
  state: RowSelectionState;
  onChange: OnChangeFn<RowSelectionState>;
};

/** A table's ticks, held by its screen for the buttons that act on them. Kept by id, they outlast a refresh. */
export function useSelection<Row extends { id: string }>(rows: Row[] = []): Selection<Row> {
  const [state, onChange] = useState<RowSelectionState>({});
  return { ticked: rows.filter(({ id }) => state[id]), clear: () => onChange({}), state, onChange };
}
