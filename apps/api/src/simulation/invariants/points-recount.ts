import { sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";
import { standingEvents } from "./subjects.ts";

/** What the orders, as they now stand, are worth to whom. Nobody is late by the old system's promise. */
const earned = sql`
  with accepters as (
    select order_id, actor_id as person_id from (${standingEvents}) events
    where actor_kind = 'person' and from_stage in ('new', 'quote_required', 'quote_sent')
      and to_stage not in ('new', 'quote_required', 'quote_sent', 'cancelled')
  ), workers as (
    select * from (select * from accepters union select order_id, technician_id from legs where current) everyone
    where person_id is not null and order_id in (select id from orders where stage in ('delivered', 'completed'))
  ), attempts as (
    select *, coalesce(arrived_at, finished_at) > (date + end_minute * interval '1 minute') at time zone 'Asia/Dubai' as late,
      outcome = 'rescheduled' and lag(outcome) over (partition by order_id, kind order by attempt) = 'failed' as awaited_moving
    from legs
  )
  select order_id, person_id, 'accept' as reason, 5 as points from accepters
    where order_id not in (select id from orders where stage = 'cancelled')
  union all select order_id, person_id, 'job', 20 from workers
  union all select order_id, person_id, 'five_stars', 10 from workers join ratings using (order_id) where stars = 5
  union all select order_id, technician_id, 'on_time_' || kind, 5 from attempts
    where outcome is not null and technician_id is not null and awaited_moving is not true
    group by order_id, technician_id, kind having
      bool_or(outcome = 'completed' and not late) and not bool_or(late and not carried_over)`;

/** Each person's total is the sum of their ledger, and the ledger holds what their orders have earned them. */
export const pointsRecount: Invariant = () =>
  async function* ({ rows, laundries }: Evidence): AsyncGenerator<Breach> {
    for (const { id: partnerId, api } of laundries) {
      for (const { id } of await rows<{ id: string }>(
        sql`select id from people where partner_id = ${partnerId} order by first_name`,
      )) {
        // Reading a standing brings the scores up to date.
        const { name, currentPoints } = await api("GET /api/standings/:id", { params: { id } });
        const [{ points = 0 } = {}] = await rows<{ points: number }>(
          sql`select coalesce(sum(points), 0)::int as points from points_ledger where person_id = ${id}`,
        );
        if (currentPoints !== points)
          yield { fault: `${name} is shown ${currentPoints} points, and their ledger has ${points}` };
      }
    }

    yield* await rows<Breach>(sql`
      select first_name || ' has ' || coalesce(paid.points, 0) || ' points for ' || reason || ', not ' || coalesce(earned.points, 0) as fault,
        order_id as about
      from (select * from (${earned}) earned where order_id not in (select id from orders where practice)) earned
        full join (
          select order_id, person_id, reason, sum(points) as points from points_ledger
          where order_id is not null group by 1, 2, 3
        ) paid using (order_id, person_id, reason)
        join people on people.id = person_id
      where coalesce(paid.points, 0) <> coalesce(earned.points, 0) order by 1`);
  };
