import { formatNumber } from "@hamper/domain/language/format-number";
import { type PriceRow, pricesOf } from "@hamper/domain/price-grid/price-row";
import { sumOf } from "@hamper/domain/sum-of";
import { m } from "@hamper/messages";
import { type ReactNode, useMemo } from "react";
import type { RowMarks } from "./grid/grid-body.tsx";
import type { Sheet } from "./grid/use-sheet.ts";
import { usePricesSearch } from "./prices-search.ts";

type Props = Pick<RowMarks, "problems"> & { id: string; sheet: Sheet; rows: PriceRow[] };

/** What is wrong with the active cell, or else how to work the grid, and how much it holds. */
export function GridFoot({ id, sheet: { shown, columns, selection }, rows, problems }: Props): ReactNode {
  const [, change] = usePricesSearch();
  const { row, column } = selection.active;
  const found = problems.get(shown[row]?.id ?? "");
  const problem = found && (found[columns[column]?.key ?? "name"] ?? Object.values(found)[0]);
  const prices = useMemo(() => sumOf(shown, (one) => pricesOf(one).length), [shown]);
  const garments = shown.length - 1;
  return (
    <div className="-mt-px relative flex flex-wrap items-center justify-between gap-x-4 border-t bg-canvas px-2.5 py-1.5 text-muted text-xs">
      {problem ? (
        <p id={id} className="font-medium text-danger">
          {problem}
        </p>
      ) : (
        <p id={id} className="max-md:hidden">
          {m.grid_keys_hint()}
        </p>
      )}
      <p className="flex gap-3 tabular-nums">
        <span role="status">
          {garments === 0 && rows.length > 0
            ? m.grid_no_match()
            : m.grid_counts({ garments: formatNumber(garments), prices: formatNumber(prices) })}
        </span>
        {garments < rows.length && (
          <button
            type="button"
            className="link"
            onClick={() => change({ search: undefined, category: undefined })}
          >
            {m.jobs_clear_filters()}
          </button>
        )}
      </p>
    </div>
  );
}
