import type { Cell, RowData } from "@tanstack/react-table";
import { Fragment, type ReactNode } from "react";
import { classes } from "../classes.ts";
import { Fact, Facts } from "../section.tsx";
import { contentOf } from "./column.ts";
import type { ColumnLook, Features, TableRow } from "./features.ts";
import { isRowClick } from "./is-row-click.ts";
import type { LayoutProps } from "./layout-props.ts";
import { SortChoice } from "./sort-choice.tsx";
import { SpentMark, spentRow } from "./steady-frame.tsx";
import { AllTick, RowTick, TickCount } from "./ticks.tsx";

export function CardList<Row extends RowData>({
  table,
  spent,
  sorting,
  label,
  rowLabel,
  onOpen,
}: LayoutProps<Row>): ReactNode {
  const ticked = Object.keys(table.state.rowSelection).length;
  return (
    <>
      <div className="-my-1 flex items-center gap-3 whitespace-nowrap empty:hidden">
        {table.options.enableRowSelection && (
          <>
            <AllTick table={table} hideLabel={ticked > 0} />
            <TickCount count={ticked} onClear={() => table.setRowSelection({})} />
          </>
        )}
        {sorting.choices.length > 0 && <SortChoice sorting={sorting} />}
      </div>
      <ul aria-label={label} className="flex flex-col gap-2 tabular-nums">
        {table.getRowModel().rows.map((row) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard uses the link in the card's title.
          <li
            key={row.id}
            {...(spent.has(row.id) && spentRow)}
            onClick={(event) => isRowClick(event) && onOpen?.(row.original)}
            className={classes(
              "card relative flex flex-col gap-2 p-3",
              row.getIsSelected() && "bg-brand-soft",
            )}
          >
            <div className="flex items-center gap-2">
              {row.getCanSelect() && <RowTick row={row} name={rowLabel(row.original)} />}
              <div className="min-w-0 flex-1 font-medium">{contentAt("title", row)}</div>
              {contentAt("corner", row)}
            </div>
            <Facts>
              {cellsAt(undefined, row).map((cell) => (
                <Fact key={cell.id} label={cell.column.id}>
                  {contentOf(cell)}
                </Fact>
              ))}
            </Facts>
            <div className="flex flex-wrap justify-end gap-2 border-t pt-3 empty:hidden in-data-spent:invisible">
              {contentAt("footer", row)}
            </div>
            {spent.has(row.id) && <SpentMark onCard />}
          </li>
        ))}
      </ul>
    </>
  );
}

function contentAt<Row extends RowData>(place: ColumnLook["card"], row: TableRow<Row>): ReactNode {
  return cellsAt(place, row).map((cell) => <Fragment key={cell.id}>{contentOf(cell)}</Fragment>);
}

function cellsAt<Row extends RowData>(place: ColumnLook["card"], row: TableRow<Row>): Cell<Features, Row>[] {
  return row.getAllCells().filter(({ column }) => column.columnDef.meta?.card === place);
}
