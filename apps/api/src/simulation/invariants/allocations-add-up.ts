import { type SQL, sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";
import { everyOrder, everyPayment } from "./subjects.ts";
import { sumsAgree } from "./sums-agree.ts";

const allocated = (kind: string): SQL => sql`(
  select coalesce(sum(allocations.amount_fils), 0) from allocations join payments on payments.id = payment_id
  where order_id = subject.id and kind = ${kind})`;

const toPayments = sumsAgree(everyPayment, [
  [
    "Its allocations come to",
    sql`(select sum(amount_fils) from allocations where payment_id = subject.id)`,
    sql`amount_fils`,
  ],
]);

const toOrders = sumsAgree(everyOrder, [
  ["The amount paid is", sql`paid_fils`, sql`${allocated("payment")} - ${allocated("refund")}`],
  ["The amount credited is", sql`credited_fils`, sql`${allocated("credit")} - ${allocated("debit")}`],
  ["Its refunds exceed its payments by", sql`greatest(0, -paid_fils)`, sql`0`],
]);

/** A payment is shared out whole among orders, whose sums follow. It and every document are their orders' payer's. */
export const allocationsAddUp: Invariant = () =>
  async function* (evidence: Evidence): AsyncGenerator<Breach> {
    yield* toPayments()(evidence);
    yield* toOrders()(evidence);
    yield* await evidence.rows<Breach>(sql`
      select 'Its ' || kind || ' has another laundry, branch or payer' as fault, order_id as about
      from orders join (
        select order_id, kind, payments.partner_id, branch_id, payer_kind, payer_id
          from allocations join payments on payments.id = payment_id
        union all select order_id, kind, invoices.partner_id, branch_id, payer_kind, payer_id
          from invoice_shares join invoices on invoices.id = invoice_id
      ) its on order_id = orders.id
      where (its.partner_id, its.branch_id, its.payer_kind, its.payer_id)
        <> (orders.partner_id, orders.branch_id, orders.payer_kind, orders.payer_id)
      order by number`);
  };
