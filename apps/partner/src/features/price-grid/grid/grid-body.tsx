import type { Category } from "@hamper/domain/price-grid/categories";
import { cellText } from "@hamper/domain/price-grid/cells";
import type { PriceRow } from "@hamper/domain/price-grid/price-row";
import { isUnpriced, type RowProblems } from "@hamper/domain/price-grid/row-problems";
import { m } from "@hamper/messages";
import { Pencil } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import type { Editing } from "./cell-editor.tsx";
import { GarmentRow } from "./garment-row.tsx";
import type { Sheet } from "./use-sheet.ts";

/** A garment's row, or the heading above it. */
export type Line = { row: PriceRow; index: number; isHeading: boolean };

export type RowMarks = { savedRows: Map<string, PriceRow>; problems: Map<string, RowProblems> };

type Props = RowMarks & {
  sheet: Sheet;
  lines: Line[];
  window: { from: number; to: number };
  editing: Editing | undefined;
  onRename: (category: Category) => void;
};

/** A heading stands wherever the category changes, so a row stays where it is until it is saved. */
export function linesOf(shown: PriceRow[]): Line[] {
  return shown.flatMap((row, index) => {
    const isFirst = index < shown.length - 1 && row.category !== (shown[index - 1]?.category ?? "");
    return [...(isFirst ? [true] : []), false].map((isHeading) => ({ row, index, isHeading }));
  });
}

/** Draws the lines in the window, and the selection's two corners wherever they are. Gaps stand for the rest. */
export function GridBody({ sheet, lines, window, savedRows, problems, editing, onRename }: Props): ReactNode {
  const { shown, columns } = sheet;
  const { active, far, top, bottom, first, last } = sheet.selection;
  const drawn = [...lines.entries()].filter(
    ([at, { index, isHeading }]) =>
      (at >= window.from && at < window.to) || (!isHeading && (index === active.row || index === far.row)),
  );
  const gap = (count: number): ReactNode =>
    count > 0 && (
      <tr aria-hidden style={{ height: `calc(${count} * var(--line-height))` }}>
        <td colSpan={columns.length} />
      </tr>
    );
  // A garment that is still being typed in is not yet marked for having no price.
  const isBegun = (row: PriceRow): boolean =>
    row === shown[active.row] && active.column > 0 && isUnpriced(row);

  return (
    <tbody>
      {drawn.map(([at, { row, index, isHeading }], place) => (
        <Fragment key={`${row.id} ${isHeading}`}>
          {gap(at - (drawn[place - 1]?.[0] ?? -1) - 1)}
          {isHeading ? (
            <Heading row={row} line={at + 2} span={columns.length} onRename={onRename} />
          ) : (
            <GarmentRow
              row={row}
              saved={savedRows.get(row.id)}
              problems={isBegun(row) ? undefined : problems.get(row.id)}
              columns={columns}
              index={index}
              line={at + 2}
              isBlank={index === shown.length - 1}
              {...(index >= top && index <= bottom && { first, last })}
              {...(index === active.row && { active: active.column, editing })}
            />
          )}
        </Fragment>
      ))}
      {gap(lines.length - (drawn.at(-1)?.[0] ?? -1) - 1)}
    </tbody>
  );
}

type HeadingProps = Pick<Props, "onRename"> & { row: PriceRow; line: number; span: number };

/** The keyboard renames a category from the toolbar's menu. */
function Heading({ row, line, span, onRename }: HeadingProps): ReactNode {
  const name = cellText(row, "category");
  return (
    <tr aria-rowindex={line} className="h-(--line-height)">
      <td colSpan={span} className="border-b bg-canvas p-0">
        <div className="sticky start-0 flex w-fit max-w-72 items-center gap-1 px-2.5 font-semibold text-muted text-xs">
          <bdi className="truncate">{name || m.grid_no_category()}</bdi>
          {name && (
            <button
              type="button"
              tabIndex={-1}
              aria-label={m.grid_rename_named({ name })}
              title={m.grid_rename_named({ name })}
              className="grid size-10 shrink-0 place-items-center rounded-sm hover:bg-sunken hover:text-ink md:size-6"
              onClick={() => onRename(row)}
            >
              <Pencil className="size-3" />
            </button>
          )}
        </div>
      </td>
    </tr>
  );
}
