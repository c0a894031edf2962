import { m } from "@hamper/messages";
import type { RowData } from "@tanstack/react-table";
import type { ReactNode } from "react";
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
