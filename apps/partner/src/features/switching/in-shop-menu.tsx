import { m } from "@hamper/messages";
import { ChevronDown, Plus, Store, Undo2, Upload } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { useMay } from "../../account/queries.ts";
import { Boundary } from "../../components/boundary.tsx";
import { Button } from "../../components/button.tsx";
import { Menu, MenuItem } from "../../components/menu.tsx";

const dialogs = {
  "in-shop": lazy(async () => ({ default: (await import("./enter-order-dialog.tsx")).EnterOrderDialog })),
  import: lazy(async () => ({ default: (await import("./import-orders-dialog.tsx")).ImportOrdersDialog })),
  "undo-import": lazy(async () => ({ default: (await import("./undo-import-dialog.tsx")).UndoImportDialog })),
};

type Open = keyof typeof dialogs | undefined;

/** The ways to bring in the orders that the old system still holds. The page keeps `open` in its address. */
export function InShopMenu({ open, onOpen }: { open: Open; onOpen: (open: Open) => void }): ReactNode {
  const mayUndo = useMay()("books");
  const Dialog = open && dialogs[open];
  return (
    <>
      <Menu
        trigger={
          <Button icon={Store}>
            {m.switch_menu()}
            <ChevronDown className="text-muted" />
          </Button>
        }
      >
        <MenuItem icon={Plus} onSelect={() => onOpen("in-shop")}>
          {m.switch_menu_enter()}
        </MenuItem>
        <MenuItem icon={Upload} onSelect={() => onOpen("import")}>
          {m.switch_menu_import()}
        </MenuItem>
        {mayUndo && (
          <MenuItem icon={Undo2} onSelect={() => onOpen("undo-import")}>
            {m.switch_undo_title()}
          </MenuItem>
        )}
      </Menu>
      {Dialog && (
        <Boundary>
          <Suspense>
            <Dialog onClose={() => onOpen(undefined)} />
          </Suspense>
        </Boundary>
      )}
    </>
  );
}
