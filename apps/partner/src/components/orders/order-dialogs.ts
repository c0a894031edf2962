import type { BulkTakenBack } from "@hamper/domain/boards/bulk";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { useEffect, useState } from "react";

/** An order, and the moves that one press made on it, oldest first. */
export type Moves = Pick<OrderView, "id" | "ref_no"> & { eventIds: number[] };

/** A take-back that names no moves is of the latest. */
export type OrderDialog =
  | { kind: "take_back"; order: Pick<OrderView, "id" | "ref_no">; eventIds?: number[] }
  | { kind: "take_back_many"; orders: Moves[] }
  | { kind: "take_back_report"; lines: TakenBackLine[] }
  | { kind: "reschedule"; order: OrderView };

type TakenBackLine = Moves & BulkTakenBack;

const hosts = new Set<(dialog: OrderDialog) => void>();

/** The shell shows these, since the row or the screen that a toast came from may be gone by now. */
export function openOrderDialog(dialog: OrderDialog): void {
  for (const show of hosts) show(dialog);
}

/** For the shell: the open dialog, and the way to close that one and no later one. */
export function useOrderDialog(): [OrderDialog | undefined, () => void] {
  const [dialog, show] = useState<OrderDialog>();
  useEffect(() => {
    hosts.add(show);
    return () => void hosts.delete(show);
  }, []);
  return [dialog, () => show((open) => (open === dialog ? undefined : open))];
}
