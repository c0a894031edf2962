import type { ReactNode } from "react";
import { classes } from "../classes.ts";
import { isRowClick } from "./is-row-click.ts";
import type { Column, TableProps } from "./table-props.ts";
import { AllTick, RowTick } from "./ticks.tsx";

export function WideTable<Row extends { id: string }>(props: TableProps<Row>): ReactNode {
  const { label, columns, rows, rowLabel, onOpen, selection } = props;
  return (
    <div className="@container">
      {/* A header can stick to the window only where its table has no need to scroll sideways. */}
      <div className="card relative @min-[70rem]:overflow-clip overflow-x-auto">
        <table aria-label={label} className="w-full tabular-nums">
          <thead className="@min-[70rem]:sticky top-12 z-10 bg-surface @min-[70rem]:shadow-[0_1px_var(--line)]">
            <tr className="h-9 whitespace-nowrap text-muted text-xs">
              {selection && (
                <th className="w-10 ps-4">
                  <AllTick hideLabel selection={selection} rows={rows} />
                </th>
              )}
              {columns.map((column) => (
                <th key={column.header} scope="col" className={classes("font-medium", cellClasses(column))}>
                  <span className={column.hideHeader ? "sr-only" : undefined}>{column.header}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr
                key={row.id}
                onClick={(event) => isRowClick(event) && onOpen?.(row)}
                className={classes(
                  "h-11 border-t",
                  onOpen && "cursor-pointer",
                  selection?.ids.includes(row.id) ? "bg-brand-soft" : "hover:bg-canvas",
                )}
              >
                {selection && (
                  <td className="ps-4">
                    <RowTick selection={selection} id={row.id} name={rowLabel(row)} />
                  </td>
                )}
                {columns.map((column) => (
                  <td key={column.header} className={classes("py-1.5", cellClasses(column))}>
                    {column.cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function cellClasses<Row>({ align, className }: Column<Row>): string {
  return classes("px-2.5 first:ps-4 last:pe-4", align === "end" ? "text-end" : "text-start", className);
}
