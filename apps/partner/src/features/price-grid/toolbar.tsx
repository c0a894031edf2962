import type { Category } from "@hamper/domain/price-grid/categories";
import { cellText } from "@hamper/domain/price-grid/cells";
import { nameOf, type PriceRow } from "@hamper/domain/price-grid/price-row";
import { m } from "@hamper/messages";
import { ignoreSecondClick } from "@hamper/ui/ignore-second-click";
import { Ellipsis, ListPlus, Pencil, Percent, Plus, Redo2, Trash2, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../../components/button.tsx";
import { Menu, MenuItem } from "../../components/menu.tsx";
import type { CellEditing } from "./grid/use-cell-editing.ts";
import type { Sheet } from "./grid/use-sheet.ts";
import type { GridColumn } from "./grid-columns.ts";
import { usePricesSearch } from "./prices-search.ts";
import { RaiseDialog } from "./raise-dialog.tsx";
import type { Edits } from "./use-edits.ts";

type Props = {
  sheet: Sheet;
  editor: CellEditing;
  rows: PriceRow[];
  columns: GridColumn[];
  edits: Edits;
  onRename: (category: Category) => void;
};

export function Toolbar({ sheet, editor, rows, columns, edits, onRename }: Props): ReactNode {
  const [, change] = usePricesSearch();
  const [isRaising, setRaising] = useState(false);
  const { shown, selected, selection } = sheet;
  const [row] = selected;
  const removal =
    selected.length > 1
      ? m.grid_remove_selected({ count: selected.length })
      : m.remove_named({ name: (row && nameOf(row)) || m.grid_garment() });

  function remove(): void {
    // The selection passes to the next garment.
    ignoreSecondClick();
    sheet.remove(selected);
  }

  return (
    <div className="ms-auto flex flex-wrap items-center gap-2 max-md:w-full">
      <div className="flex max-md:me-auto">
        <IconButton
          icon={Undo2}
          label={m.grid_undo()}
          disabled={!sheet.undo}
          onClick={sheet.undo}
          className="rtl:-scale-x-100"
        />
        <IconButton
          icon={Redo2}
          label={m.grid_redo()}
          disabled={!sheet.redo}
          onClick={sheet.redo}
          className="rtl:-scale-x-100"
        />
        <IconButton icon={Trash2} label={removal} disabled={!row} onClick={remove} />
      </div>
      <Button icon={Percent} onClick={() => setRaising(true)}>
        <span className="max-md:sr-only">{m.grid_raise()}</span>
      </Button>
      <Button
        icon={Plus}
        onClick={() => {
          editor.open();
          selection.select({ row: shown.length - 1, column: 0 });
        }}
      >
        <span className="max-md:sr-only">{m.grid_add()}</span>
      </Button>
      <Menu trigger={<IconButton variant="secondary" icon={Ellipsis} label={m.more_actions()} />}>
        <MenuItem icon={ListPlus} onSelect={() => change({ open: "starter" })}>
          {m.grid_starter()}
        </MenuItem>
        {row?.category && (
          <MenuItem icon={Pencil} onSelect={() => onRename(row)}>
            {m.grid_rename_named({ name: cellText(row, "category") })}
          </MenuItem>
        )}
      </Menu>
      {isRaising && (
        <RaiseDialog
          {...{ rows, columns, edits }}
          shown={shown.slice(0, -1)}
          serviceId={sheet.columns[selection.active.column]?.serviceId}
          onClose={() => setRaising(false)}
        />
      )}
    </div>
  );
}
