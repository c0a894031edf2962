import type { RowData } from "@tanstack/react-table";
import type { ReactNode } from "react";
import { classes } from "../classes.ts";
import { contentOf } from "./column.ts";
import type { ColumnLook } from "./features.ts";
import { isRowClick } from "./is-row-click.ts";
import type { LayoutProps } from "./layout-props.ts";
import { SortHeading } from "./sort-heading.tsx";
import { SpentMark, spentRow } from "./steady-frame.tsx";
import { AllTick, RowTick } from "./ticks.tsx";
import { sortAfterPress } from "./use-sorting.ts";

export function WideTable<Row extends RowData>({
  table,
  spent,
  sorting: { sorted, sortBy },
  label,
  rowLabel,
  onOpen,
}: LayoutProps<Row>): ReactNode {
  return (
    <div className="card @container relative overflow-x-auto data-fits:overflow-clip">
      <table ref={watchFit} aria-label={label} className="w-full tabular-nums">
        <thead className="in-data-fits:sticky top-12 z-10 bg-surface shadow-[0_1px_var(--line)]">
          <tr className="h-9 whitespace-nowrap text-muted text-xs">
            {table.options.enableRowSelection && (
              <th className="w-10 ps-4">
                <AllTick hideLabel table={table} />
              </th>
            )}
            {table.getAllLeafColumns().map(({ id: header, columnDef: { meta } }) => {
              const { sort, align, hideHeader } = meta ?? {};
              const className = classes("font-medium", cellClasses(meta));
              return sort ? (
                <SortHeading
                  key={header}
                  direction={sorted?.key === sort ? sorted.direction : undefined}
                  align={align}
                  className={className}
                  onPress={() => sortBy(sortAfterPress(sort, sorted))}
                >
                  {header}
                </SortHeading>
              ) : (
                <th key={header} scope="col" className={className}>
                  <span className={hideHeader ? "sr-only" : undefined}>{header}</span>
                </th>
              );
            })}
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
              {row.getAllCells().map((cell, index, cells) => (
                <td key={cell.id} className={classes("py-1.5", cellClasses(cell.column.columnDef.meta))}>
                  {contentOf(cell)}
                  {spent.has(row.id) && index === cells.length - 1 && <SpentMark />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A header can stick to the window only while its table has no need to scroll sideways. */
function watchFit(table: HTMLTableElement): () => void {
  const frame = table.parentElement as HTMLElement;
  const observer = new ResizeObserver(() =>
    frame.toggleAttribute("data-fits", table.offsetWidth <= frame.clientWidth),
  );
  for (const element of [table, frame]) observer.observe(element);
  return () => observer.disconnect();
}

function cellClasses({ align, className }: ColumnLook = {}): string {
  return classes(
    "@max-[76rem]:px-1.5 px-2.5 first:ps-4 last:pe-4",
    align === "end" ? "text-end" : "text-start",
    className,
  );
}
