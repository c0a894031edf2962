import { cellText } from "@hamper/domain/price-grid/cells";
import { isExample, nameOf, type PriceRow } from "@hamper/domain/price-grid/price-row";
import type { RowProblems } from "@hamper/domain/price-grid/row-problems";
import { m } from "@hamper/messages";
import { Plus, TriangleAlert } from "lucide-react";
import { memo, type ReactNode } from "react";
import { classes } from "../../../components/classes.ts";
import type { GridColumn } from "../grid-columns.ts";
import { CellEditor, type Editing } from "./cell-editor.tsx";

type Props = {
  row: PriceRow;
  saved: PriceRow | undefined;
  problems: RowProblems | undefined;
  columns: GridColumn[];
  /** Its place among the garments, and among all the grid's lines. */
  index: number;
  line: number;
  isBlank: boolean;
  /** The columns of this row that are selected, and the one with the focus. */
  first?: number;
  last?: number;
  active?: number;
  editing?: Editing;
};

export const GarmentRow = memo(function GarmentRow(props: Props): ReactNode {
  return (
    <tr aria-rowindex={props.line} data-row={props.index} className="h-(--line-height)">
      {props.columns.map((column, place) => (
        <Cell key={column.key} {...props} column={column} place={place} />
      ))}
    </tr>
  );
});

function Cell(props: Props & { column: GridColumn; place: number }): ReactNode {
  const { row, saved, column, place, isBlank, first = -1, last = -1, active, editing } = props;
  const { key, serviceId } = column;
  const text = isBlank ? "" : cellText(row, key);
  const before = saved ? cellText(saved, key) : "";
  // The reason that a garment cannot be saved stands in the first column, in either language.
  const problem = props.problems?.[key] ?? (place === 0 ? props.problems?.name : undefined);
  const isSelected = place >= first && place <= last;
  const isNew = serviceId && isExample(row, serviceId);
  const change = before ? m.grid_cell_was({ before }) : m.grid_cell_new();
  const note = problem ?? (isNew ? m.grid_cell_example() : text === before ? undefined : change);
  const Tag = place === 0 ? "th" : "td";
  return (
    <Tag
      role={place === 0 ? "rowheader" : "gridcell"}
      data-column={place}
      tabIndex={place === active ? 0 : -1}
      aria-selected={isSelected}
      aria-invalid={problem ? true : undefined}
      aria-description={note}
      title={note}
      className={classes(
        "scroll-m-0 truncate border-e border-b px-2.5 font-normal -outline-offset-2 outline-brand-text last:border-e-0 [&>bdi]:py-1",
        place === 0 ? "sticky start-0 z-1 -scroll-ms-(--first-width)" : "relative",
        serviceId ? "text-right tabular-nums [&>bdi]:ml-auto" : "text-start",
        problem ? "bg-danger-soft text-danger" : note ? "bg-warning-soft" : "bg-surface",
        isSelected &&
          place !== active &&
          "shadow-[inset_0_0_0_100vmax_color-mix(in_oklab,var(--brand-text)_12%,transparent)]",
        place === active && "outline-1 focus:outline-2",
        isNew && "italic",
      )}
    >
      {problem && <TriangleAlert className="me-1.5 inline size-3.5 align-[-0.125em]" />}
      {place === 0 ? <Name row={row} text={text} isBlank={isBlank} /> : <bdi>{text}</bdi>}
      {editing && place === active && (
        <CellEditor
          {...editing}
          row={row}
          column={column}
          label={[nameOf(row) || m.grid_new_garment(), column.label].join(" · ")}
        />
      )}
    </Tag>
  );
}

function Name({ row, text, isBlank }: { row: PriceRow; text: string; isBlank: boolean }): ReactNode {
  if (isBlank) {
    return (
      <span className="text-muted">
        <Plus className="me-1.5 inline align-[-0.2em]" />
        {m.grid_new_garment()}
      </span>
    );
  }
  return (
    <>
      <bdi className={text ? undefined : "text-muted"}>{text || nameOf(row)}</bdi>
      {row.unit !== "piece" && (
        <span aria-hidden className="ms-1.5 text-muted text-xs">
          {cellText(row, "unit")}
        </span>
      )}
    </>
  );
}
