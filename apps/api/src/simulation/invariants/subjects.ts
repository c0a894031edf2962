import { sql } from "drizzle-orm";

// The rows that the money's invariants judge. Each has every column of its table, and what is worked out here.

/** A `sign` of -1 marks a credit note. `about` is one of its orders. */
export const everyDocument = sql`
  select *, kind || ' ' || serial as name, case kind when 'credit_note' then -1 else 1 end as sign,
    case kind when 'tax_invoice' then 'INV-' when 'receipt' then 'RCT-' else 'CN-' end || lpad(serial::text, 6, '0') as number,
    (select min(order_id::text) from invoice_shares where invoice_id = invoices.id) as about
  from invoices order by id`;

/** A `sign` says which way money moved, if any did. None does for a practice order. */
export const everyPayment = sql`
  select *, 'a ' || kind as name,
    case when id in (select payment_id from allocations join orders on orders.id = order_id where orders.practice) then 0
      when kind = 'payment' then 1 when kind = 'refund' then -1 else 0 end as sign,
    (select min(order_id::text) from allocations where payment_id = payments.id) as about
  from payments order by id`;

/** `charge` is what it costs its customer, and `invoiced` what its documents come to. Once `is_final`, they agree. */
export const everyOrder = sql`
  select *, null as name, id::text as about,
    stage in ('pending_confirmation', 'delivered', 'completed', 'cancelled') as is_final,
    case stage when 'cancelled' then 0 else greatest(0, total_fils - credited_fils) end as charge,
    (select coalesce(sum(case kind when 'credit_note' then -1 else 1 end * share.total_fils), 0)
      from invoice_shares share join invoices on invoices.id = invoice_id where order_id = orders.id) as invoiced
  from orders order by number`;

/** All but practice orders. `opening_used` is how much of the charge was paid under the old system. */
export const everyRealOrder = sql`
  select *, case when is_final then least(opening_fils, charge) else 0 end as opening_used
  from (${everyOrder}) orders where not practice order by number`;

/** The history as if no mistake had been made. */
export const standingEvents = sql`
  select * from order_events where details -> 'undone' is null
    and id not in (select (details -> 'undone' ->> 'eventId')::bigint from order_events where details -> 'undone' is not null)`;
