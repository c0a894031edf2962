import { type SQL, sql } from "drizzle-orm";
import type { Invariant } from "./invariant.ts";
import { everyRealOrder, standingEvents } from "./subjects.ts";
import { sumsAgree } from "./sums-agree.ts";

const events = sql`order_events where order_id = subject.id`;

/** A handover that is disputed leaves its invoice standing, so these are the orders that have had none, or had it taken back. */
const isAhead = sql`not is_final
  and not exists (select from (${standingEvents}) events where order_id = subject.id and to_stage in ('pending_confirmation', 'delivered', 'completed'))`;

const totalAfter = (eventId: SQL): SQL => sql`coalesce((
  select (details -> 'total' ->> 'fromFils')::int from ${events} and details -> 'total' is not null and id > ${eventId}
  order by id limit 1), total_fils)`;

/** Money above the bill is no sale, and is owed back. What is mended after a payment is invoiced at the bill of that time. */
const totalAtLastPayment = sql`coalesce((
  select min(${totalAfter(sql`occasion.id`)}) from order_events occasion
  where order_id = subject.id and id >= (select coalesce(max(id), 0) from ${events} and event = 'payment')
    and (event in ('payment', 'correct_entry', 'edit') or from_stage in ('cancelled', 'pending_confirmation', 'delivered', 'completed'))
  ), total_fils)`;

/** Until the handover an order's documents are for what was paid. After it they are its charge, or nothing if cancelled. None is for an opening balance. */
export const ordersAreInvoiced: Invariant = sumsAgree(everyRealOrder, [
  [
    "Its documents come to",
    sql`invoiced`,
    sql`case when is_final then greatest(0, charge - opening_fils) else invoiced end`,
  ],
  [
    "Its documents for money paid ahead come to",
    sql`invoiced`,
    sql`case when ${isAhead} then least(paid_fils - opening_fils, greatest(invoiced, ${totalAtLastPayment} - opening_fils)) else invoiced end`,
  ],
]);
