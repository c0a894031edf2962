import type { ReactNode } from "react";
import { classes } from "../classes.ts";
import { isRowClick } from "./is-row-click.ts";
import type { Column, TableProps } from "./table-props.ts";
import { AllTick, RowTick } from "./ticks.tsx";

export function WideTable<Row extends { id: string }>(props: TableProps<Row>): ReactNode {
  const { label, columns, rows, rowLabel, onOpen, selection } = props;
  return (
    <div className="card @container relative overflow-x-auto data-fits:overflow-clip">
      <table ref={watchFit} aria-label={label} className="w-full tabular-nums">
        <thead className="in-data-fits:sticky top-12 z-10 bg-surface shadow-[0_1px_var(--line)]">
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

function cellClasses<Row>({ align, className }: Column<Row>): string {
  return classes(
    "@max-[76rem]:px-1.5 px-2.5 first:ps-4 last:pe-4",
    align === "end" ? "text-end" : "text-start",
    className,
  );
}
