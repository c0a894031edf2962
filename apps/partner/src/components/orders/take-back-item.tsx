import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { MenuItem } from "../menu.tsx";
import { openOrderDialog } from "./order-dialogs.ts";

export function TakeBackItem({ order }: { order: OrderView }): ReactNode {
  return (
    <MenuItem icon={Undo2} onSelect={() => openOrderDialog({ kind: "take_back", order })}>
      {m.take_back_latest()}
    </MenuItem>
  );
}
