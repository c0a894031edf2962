import { merge } from "@hamper/domain/merging/merge";
import { isSame } from "@hamper/domain/merging/same";
import type { PriceRow } from "@hamper/domain/price-grid/price-row";
import { useState } from "react";

type Step = { from: PriceRow[]; to: PriceRow[] };

export type Edits = {
  edit: (rows: PriceRow[]) => void;
  /** Each returns the rows as it leaves them, and is absent when there is nothing to do. */
  undo?: () => PriceRow[];
  redo?: () => PriceRow[];
  forget: () => void;
};

const stepsKept = 100;

/** Undo takes back one's own edit alone: it is merged with whatever a colleague has saved since. */
export function useEdits(rows: PriceRow[], setRows: (rows: PriceRow[]) => void): Edits {
  const [steps, setSteps] = useState<Record<"done" | "undone", Step[]>>({ done: [], undone: [] });
  const { done, undone } = steps;
  const [last, next] = [done.at(-1), undone.at(-1)];

  function replay(was: PriceRow[], mine: PriceRow[], after: typeof steps): PriceRow[] {
    const { value } = merge({ was, mine, theirs: rows });
    setRows(value);
    setSteps(after);
    return value;
  }

  return {
    edit(to): void {
      if (isSame(rows, to)) return;
      setRows(to);
      setSteps({ done: [...done, { from: rows, to }].slice(-stepsKept), undone: [] });
    },
    undo: last && (() => replay(last.to, last.from, { done: done.slice(0, -1), undone: [...undone, last] })),
    redo: next && (() => replay(next.from, next.to, { done: [...done, next], undone: undone.slice(0, -1) })),
    forget: () => setSteps({ done: [], undone: [] }),
  };
}
