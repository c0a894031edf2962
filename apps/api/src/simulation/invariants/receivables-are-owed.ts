import { sql } from "drizzle-orm";
import type { Invariant } from "./invariant.ts";
import { everyRealOrder } from "./subjects.ts";
import { sumsAgree } from "./sums-agree.ts";

/** An order is owed for from its handover. Before that, only what has been invoiced is. */
const everyPayer = sql`
  select payer_id, 'its payer' as name, (array_agg(about order by number desc))[1] as about,
    sum(case when is_final then charge else invoiced end - paid_fils) as owed
  from (${everyRealOrder}) orders group by payer_id order by max(number)`;

const receivables = sql`(
  select sum(debit_fils - credit_fils)
  from journal_lines left join invoices on invoices.id = invoice_id left join payments on payments.id = payment_id
    left join order_events on order_events.id = event_id left join orders on orders.id = order_id
  where account = 'receivables' and coalesce(invoices.payer_id, payments.payer_id, orders.payer_id) = subject.payer_id)`;

/** Payer by payer, so that two mistakes cannot cancel out. */
export const receivablesAreOwed: Invariant = sumsAgree(everyPayer, [
  ["Their receivables are", receivables, sql`owed`],
]);
