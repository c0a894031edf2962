import { sumOf } from "@hamper/domain/sum-of";
import type { Breach, Evidence, Invariant } from "./invariant.ts";
import { everyOrder } from "./subjects.ts";

type Stored = Record<"total_fils" | "paid_fils" | "credited_fils" | "charge", number> & { id: string };

const fils = (aed: number | null): number => Math.round((aed ?? 0) * 100);

/** What the API says of an order's money is what is stored, and only an order that is paid is completed. */
export const ordersShowTheirMoney: Invariant = () =>
  async function* ({ rows, laundries }: Evidence): AsyncGenerator<Breach> {
    const stored = await rows<Stored>(everyOrder);
    for (const { api } of laundries) {
      for (const order of (await api("GET /api/orders", { query: { limit: 500 } })).data) {
        const about = order.id;
        const row = stored.find(({ id }) => id === about);
        const owed = row && row.charge - row.paid_fils;
        const sums: [what: string, shown: number, due?: number][] = [
          ["Its lines are", sumOf(order.lines, ({ amount }) => fils(amount)), row?.total_fils],
          ["Its total is", fils(order.total_amount), row?.total_fils],
          ["The amount paid is", fils(order.amount_paid), row?.paid_fils],
          ["The amount credited is", fils(order.amount_credited), row?.credited_fils],
          ["The balance is", fils(order.balance_due), owed],
        ];
        for (const [what, shown, due] of sums)
          if (shown !== due) yield { fault: `${what} shown as ${shown} fils, not ${due}`, about };
        if (order.stage === "delivered" && order.balance_due <= 0)
          yield { fault: "It is paid, yet not completed", about };
        if (order.stage === "completed" && order.balance_due > 0)
          yield { fault: "It is completed, yet owes", about };
      }
    }
  };
