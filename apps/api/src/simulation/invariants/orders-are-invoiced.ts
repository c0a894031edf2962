import { sql } from "drizzle-orm";
import type { Invariant } from "./invariant.ts";
import { everyOrder } from "./subjects.ts";
import { sumsAgree } from "./sums-agree.ts";

const events = sql`order_events where order_id = subject.id`;

/** A handover that is undone or disputed leaves its invoice standing, so these are the orders that never had one. */
const isAhead = sql`not is_final
  and not exists (select from ${events} and to_stage in ('pending_confirmation', 'delivered', 'completed'))`;

/** Money above the bill is no sale, and is owed back. */
const totalAtLastPayment = sql`coalesce((
  select (details -> 'total' ->> 'fromFils')::int from ${events} and details -> 'total' is not null
    and id > (select max(id) from ${events} and event = 'payment')
  order by id limit 1), total_fils)`;

/** Until the handover an order's documents are for what was paid. After it they are its charge, or nothing if cancelled. */
export const ordersAreInvoiced: Invariant = sumsAgree(everyOrder, [
  ["Its documents come to", sql`invoiced`, sql`case when is_final then charge else invoiced end`],
  [
    "Its documents for money paid ahead come to",
    sql`invoiced`,
    sql`case when ${isAhead} then least(paid_fils, greatest(invoiced, ${totalAtLastPayment})) else invoiced end`,
  ],
]);
