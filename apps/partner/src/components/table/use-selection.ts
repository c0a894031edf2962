import { functionalUpdate, type OnChangeFn, type RowSelectionState } from "@tanstack/react-table";
import { useState } from "react";

export type Selection<Row> = {
  /** On this page or another. Each is as it was last seen. */
  ticked: Row[];
  clear: () => void;
  state: RowSelectionState;
  onChange: OnChangeFn<RowSelectionState>;
};

type List = {
  /** Ticks last through refreshes and pages, until this changes. */
  filter: unknown;
  /** There is no other page, so a row that is not here has left the list. */
  isWhole: boolean;
};

/** A table's ticks, held by its screen for the buttons that act on them. */
export function useSelection<Row extends { id: string }>(rows: Row[], list: List): Selection<Row> {
  const filter = JSON.stringify(list.filter);
  const [kept, keep] = useState({ filter, rows: [] as Row[] });
  const seen = kept.rows.map((row) => rows.find(({ id }) => id === row.id) ?? row);
  if (kept.filter !== filter) keep({ filter, rows: [] });
  else if (seen.some((row, index) => row !== kept.rows[index])) keep({ filter, rows: seen });

  const ticked = list.isWhole ? seen.filter((row) => rows.includes(row)) : seen;
  const state: RowSelectionState = Object.fromEntries(ticked.map(({ id }) => [id, true]));
  return {
    ticked,
    state,
    clear: () => keep({ filter, rows: [] }),
    onChange(update): void {
      const next = functionalUpdate(update, state);
      keep({ filter, rows: [...new Set([...ticked, ...rows])].filter(({ id }) => next[id]) });
    },
  };
}
