import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Checkbox } from "../checkbox.tsx";
import type { Selection } from "./use-selection.ts";

type RowProps = { selection: Selection; id: string; name: string };

export function RowTick({ selection, id, name }: RowProps): ReactNode {
  return (
    <Checkbox
      hideLabel
      label={m.kit_select_row({ name })}
      checked={selection.ids.includes(id)}
      onChange={(event) => selection.set([id], event.target.checked)}
    />
  );
}

type AllProps = { selection: Selection; rows: { id: string }[]; hideLabel?: boolean };

export function AllTick({ selection, rows, hideLabel }: AllProps): ReactNode {
  const ids = rows.map(({ id }) => id);
  const all = ids.every((id) => selection.ids.includes(id));
  return (
    <Checkbox
      hideLabel={hideLabel}
      label={m.kit_select_all()}
      checked={all}
      indeterminate={!all && selection.ids.length > 0}
      onChange={() => selection.set(ids, !all)}
    />
  );
}
