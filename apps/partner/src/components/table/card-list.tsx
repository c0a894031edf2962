import { Fragment, type ReactNode } from "react";
import { classes } from "../classes.ts";
import { Fact, Facts } from "../section.tsx";
import { isRowClick } from "./is-row-click.ts";
import type { Column, TableProps } from "./table-props.ts";
import { AllTick, RowTick } from "./ticks.tsx";

export function CardList<Row extends { id: string }>(props: TableProps<Row>): ReactNode {
  const { label, columns, rows, rowLabel, onOpen, selection } = props;
  const cellsAt = (place: Column<Row>["card"], row: Row): ReactNode =>
    columns
      .filter(({ card }) => card === place)
      .map(({ header, cell }) => <Fragment key={header}>{cell(row)}</Fragment>);

  return (
    <>
      {selection && <AllTick selection={selection} rows={rows} />}
      <ul aria-label={label} className="flex flex-col gap-2 tabular-nums">
        {rows.map((row) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard uses the link in the card's title.
          <li
            key={row.id}
            onClick={(event) => isRowClick(event) && onOpen?.(row)}
            className={classes(
              "card flex flex-col gap-2 p-3",
              selection?.ids.includes(row.id) && "bg-brand-soft",
            )}
          >
            <div className="flex items-center gap-2">
              {selection && <RowTick selection={selection} id={row.id} name={rowLabel(row)} />}
              <div className="min-w-0 flex-1 font-medium">{cellsAt("title", row)}</div>
              {cellsAt("corner", row)}
            </div>
            <Facts>
              {columns
                .filter(({ card }) => !card)
                .map(({ header, cell }) => (
                  <Fact key={header} label={header}>
                    {cell(row)}
                  </Fact>
                ))}
            </Facts>
            <div className="flex flex-wrap justify-end gap-2 border-t pt-3 empty:hidden">
              {cellsAt("footer", row)}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
