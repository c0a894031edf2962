import type { RowData } from "@tanstack/react-table";
import type { ReactNode } from "react";
import { classes } from "../classes.ts";
import { contentOf } from "./column.ts";
import type { ColumnLook } from "./features.ts";
import { foldColumns } from "./fold-columns.ts";
import { HeadingCell } from "./heading-cell.tsx";
import { isRowClick } from "./is-row-click.ts";
import type { LayoutProps } from "./layout-props.ts";
import { SpentMark, spentRow } from "./steady-frame.tsx";
import { AllTick, RowTick } from "./ticks.tsx";
import { useFit } from "./use-fit.ts";

export function WideTable<Row extends RowData>({
  table,
  spent,
  sorting,
  label,
  rowLabel,
  onOpen,
}: LayoutProps<Row>): ReactNode {
  const headings = table.getAllLeafColumns().map(({ id, columnDef }) => ({ header: id, ...columnDef.meta }));
  const lastFold = Math.max(...headings.map(({ fold }) => fold?.turn ?? 0));
  // If folding is not enough, one more turn lets the headings wrap.
  const { ref, turns } = useFit(lastFold + 1);
  return (
    <div className="card @container relative overflow-x-auto data-fits:overflow-clip">
      <table ref={ref} aria-label={label} className="w-full tabular-nums">
        <thead className="in-data-fits:sticky top-12 z-10 bg-surface shadow-[0_1px_var(--line)]">
          <tr className={classes("h-9 text-muted text-xs", turns <= lastFold && "whitespace-nowrap")}>
            {table.options.enableRowSelection && (
              <th className="w-10 ps-4 pt-1.5 align-top">
                <AllTick hideLabel table={table} />
              </th>
            )}
            {foldColumns(headings, (heading) => heading, turns).map((stack) => (
              <HeadingCell
                key={stack[0].header}
                stack={stack}
                sorting={sorting}
                className={classes("py-1.5 align-top font-medium", cellClasses(stack[0]))}
              />
            ))}
          </tr>
        </thead>
        <tbody>
          {table.getRowModel().rows.map((row) => (
            <tr
              key={row.id}
              {...(spent.has(row.id) && spentRow)}
              onClick={(event) => isRowClick(event) && onOpen?.(row.original)}
              className={classes(
                "relative h-11 border-t data-spent:*:last:*:invisible",
                onOpen && "cursor-pointer",
                row.getIsSelected() ? "bg-brand-soft" : "hover:bg-canvas",
              )}
            >
              {row.getCanSelect() && (
                <td className="ps-4">
                  <RowTick row={row} name={rowLabel(row.original)} />
                </td>
              )}
              {foldColumns(row.getAllCells(), ({ column }) => column.columnDef.meta ?? {}, turns).map(
                ([cell, ...folded], index, places) => (
                  <td key={cell.id} className={classes("py-1.5", cellClasses(cell.column.columnDef.meta))}>
                    {contentOf(cell)}
                    {folded.map((under) => (
                      <div key={under.id} data-folded className="mt-1 text-xs empty:hidden">
                        {contentOf(under)}
                      </div>
                    ))}
                    {spent.has(row.id) && index === places.length - 1 && <SpentMark />}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function cellClasses({ align, className }: ColumnLook = {}): string {
  return classes(
    "@max-[76rem]:px-1.5 px-2.5 first:ps-4 last:pe-4",
    align === "end" ? "text-end" : "text-start",
    className,
  );
}
