import { sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

/** A channel's webhook is owed only that channel's orders, and one that is off is owed nothing. */
const listener = sql`(select id as webhook_id, partner_id, events from webhooks where enabled and channel_id is null) listener`;

/** A webhook was last told what each order now is, and of each document once, and of nothing that it did not choose or may not hear. */
export const changesAreHeard: Invariant = () =>
  async function* ({ rows }: Evidence): AsyncGenerator<Breach> {
    yield* await rows<Breach>(sql`
      with heard as (
        select distinct on (webhook_id, payload #>> '{data,order_id}') webhook_id, payload -> 'data' as data
        from webhook_deliveries where payload ->> 'type' in ('order.created', 'order.updated')
        order by webhook_id, payload #>> '{data,order_id}', (payload #>> '{data,version}')::int desc)
      select 'It is ' || stage || ' at ' || total_fils || ', but its webhook last heard ' || coalesce(data::text, 'nothing') as fault, id as about
      from orders join ${listener} using (partner_id)
      left join heard on heard.webhook_id = listener.webhook_id and data ->> 'order_id' = id::text
      where events ? 'order.updated' and not practice
        and (data ->> 'stage', (data ->> 'total_amount')::numeric * 100) is distinct from (stage, total_fils)`);

    yield* await rows<Breach>(sql`
      select kind || ' ' || serial || ' was announced ' || times || ' times' as fault
      from invoices join ${listener} using (partner_id), lateral (
        select count(*) as times from webhook_deliveries
        where webhook_id = listener.webhook_id and payload #>> '{data,kind}' = kind
          and split_part(payload #>> '{data,number}', '-', 2)::int = serial
          and abs((payload #>> '{data,total_amount}')::numeric) * 100 = total_fils) announced
      where events ? 'invoice.issued' and times <> 1`);

    yield* await rows<Breach>(sql`
      select 'A webhook was sent ' || (payload ->> 'type') || ', which it did not choose' as fault
      from webhook_deliveries join webhooks on webhooks.id = webhook_id
      where not events ? (payload ->> 'type') and payload ->> 'type' <> 'webhook.test'`);

    yield* await rows<Breach>(sql`
      select 'A channel''s webhook heard of another''s order' as fault, orders.id as about
      from webhook_deliveries join webhooks on webhooks.id = webhook_id
      join orders on orders.id = (payload #>> '{data,order_id}')::uuid
      where webhooks.channel_id is not null and orders.channel_id is distinct from webhooks.channel_id`);
  };
