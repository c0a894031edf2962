import { m } from "@hamper/messages";
import type { RowData } from "@tanstack/react-table";
import type { ReactNode } from "react";
import { Button } from "../button.tsx";
import { Checkbox } from "../checkbox.tsx";
import type { Table, TableRow } from "./features.ts";

export function RowTick<Row extends RowData>({ row, name }: { row: TableRow<Row>; name: string }): ReactNode {
  return (
    <Checkbox
      hideLabel
      label={m.kit_select_row({ name })}
      checked={row.getIsSelected()}
      onChange={() => row.toggleSelected()}
    />
  );
}

/** Counts the ticks on every page. It is no taller than a tick box, so that it moves nothing as it appears. */
export function TickCount({ count, onClear }: { count: number; onClear: () => void }): ReactNode {
  if (count === 0) return null;
  return (
    <p className="flex h-6 items-center gap-1 text-muted tabular-nums">
      {m.board_ticked({ count })}
      <Button variant="ghost" size="sm" onClick={onClear}>
        {m.board_untick()}
      </Button>
    </p>
  );
}

type AllProps<Row extends RowData> = { table: Table<Row>; hideLabel?: boolean };

export function AllTick<Row extends RowData>({ table, hideLabel }: AllProps<Row>): ReactNode {
  const all = table.getIsAllPageRowsSelected();
  return (
    <Checkbox
      hideLabel={hideLabel}
      label={m.kit_select_all()}
      checked={all}
      indeterminate={!all && table.getIsSomePageRowsSelected()}
      onChange={() => table.toggleAllPageRowsSelected(!all)}
    />
  );
}
