import { itemAt } from "@hamper/domain/solver/item-at";
import { m } from "@hamper/messages";
import { api } from "../../../api.ts";
import { queryClient } from "../../../query-client.ts";
import { type Moves, openOrderDialog } from "../../orders/order-dialogs.ts";
import { refreshOrders } from "../../orders/queries.ts";
import type { BulkLine } from "./run-bulk.ts";

/** What a bulk action did to each order. One order may have had two stops in it. */
export function movesOf(lines: BulkLine[]): Moves[] {
  const orders = new Map<string, Moves>();
  for (const { id, ref_no, eventIds } of lines.filter((line) => line.eventIds.length > 0))
    orders.set(id, { id, ref_no, eventIds: [...(orders.get(id)?.eventIds ?? []), ...eventIds] });
  return [...orders.values()];
}

/** Answers with what to say, or with false where a dialog asks for the reason or reports on each order. */
export async function undoBulk(orders: Moves[], key: string, note?: string): Promise<string | false> {
  const targets = orders.map(({ id, eventIds }) => ({ id, eventIds }));
  const results = await api("POST /api/bulk-take-backs", { body: { targets, note }, key }).finally(() =>
    refreshOrders(queryClient),
  );
  if (results.every(({ outcome }) => outcome === "done")) return m.bulk_taken_back({ count: orders.length });

  if (results.some(({ outcome }) => outcome === "needs_reason")) {
    openOrderDialog({ kind: "take_back_many", orders });
  } else {
    const lines = orders.map((order, index) => ({ ...order, ...itemAt(results, index) }));
    openOrderDialog({ kind: "take_back_report", lines });
  }
  return false;
}
