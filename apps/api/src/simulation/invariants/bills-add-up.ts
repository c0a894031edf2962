import { sumOf } from "@hamper/domain/sum-of";
import { sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

type Books = { id: string; paid: number; credited: number; invoiced: number };

const fils = (aed: number | null): number => Math.round((aed ?? 0) * 100);

/** What each order shows agrees with its own lines, with the ledger and with its documents. */
export const billsAddUp: Invariant = () =>
  async function* ({ rows, laundries }: Evidence): AsyncGenerator<Breach> {
    const books = await rows<Books>(sql`
      select id,
        (select coalesce(sum(case kind when 'payment' then amount_fils when 'refund' then -amount_fils end), 0)::int
          from payments where order_id = orders.id) as paid,
        (select coalesce(sum(amount_fils), 0)::int from payments where order_id = orders.id and kind = 'credit') as credited,
        (select coalesce(sum(case kind when 'credit_note' then -total_fils else total_fils end), 0)::int
          from invoices where order_id = orders.id) as invoiced
      from orders`);

    for (const { api } of laundries) {
      for (const order of (await api("GET /api/orders", { query: { limit: 500 } })).data) {
        const { paid = 0, credited = 0, invoiced = 0 } = books.find(({ id }) => id === order.id) ?? {};
        const total = fils(order.total_amount);
        const charge = order.stage === "cancelled" ? 0 : Math.max(0, total - credited);
        const isInvoiced = order.stage === "cancelled" || order.delivery_leg.status === "completed";
        const sums: [what: string, found: number, due: number][] = [
          ["The lines come to", sumOf(order.lines, ({ amount }) => fils(amount)), total],
          ["The amount paid is", fils(order.amount_paid), paid],
          ["The amount credited is", fils(order.amount_credited), credited],
          ["The balance is", fils(order.balance_due), charge - paid],
          ["The documents come to", invoiced, isInvoiced ? charge : invoiced],
        ];
        for (const [what, found, due] of sums)
          if (found !== due) yield { fault: `${what} ${found} fils, not ${due}`, about: order.id };
        if (order.stage === "delivered" && charge <= paid)
          yield { fault: "It is paid, yet not completed", about: order.id };
        if (order.stage === "completed" && charge > paid)
          yield { fault: "It is completed, yet owes", about: order.id };
      }
    }
  };
