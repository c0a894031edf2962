import { sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

type Handover = { about: string; speed: string; isLate: boolean; daysLate: number };

/** The slot that counts is the last that the customer agreed to. A working day is over by 03:00. */
const handovers = sql`
  select orders.id as about, coalesce(same_day_promise, case when express then 'express' else 'none' end) as speed,
    reached > coalesce((agreed_delivery ->> 'date')::date, date)
      + coalesce((agreed_delivery ->> 'endMinute')::int, end_minute) * interval '1 minute' as "isLate",
    (reached - interval '3 hours')::date
      - coalesce((agreed_delivery ->> 'evening')::date, (agreed_delivery ->> 'date')::date, evening, date) as "daysLate"
  from orders join legs on order_id = orders.id and kind = 'delivery' and current and outcome = 'completed',
    lateral (select coalesce(arrived_at, finished_at) at time zone 'Asia/Dubai' as reached) driver
  order by number`;

/** A handover in time keeps its surcharge. A late one loses it, but that same day falls to express until the next day ends. */
export const speedsAsMet: Invariant = () => {
  const promisedSameDay = new Set<string>();

  return async function* ({ exchanges, rows }: Evidence): AsyncGenerator<Breach> {
    for (const { order, legs } of exchanges.flatMap(({ seen }) => seen))
      if (legs.some(({ kind, current, outcome }) => kind === "delivery" && current && !outcome))
        promisedSameDay[order.same_day_promise === "stands" ? "add" : "delete"](order.id);

    for (const { about, speed, isLate, daysLate } of await rows<Handover>(handovers)) {
      if (isLate && (speed === "stands" || speed === "express" || (speed === "missed" && daysLate > 1)))
        yield { fault: "It came too late for the speed that it is charged", about };
      if (!isLate && promisedSameDay.has(about) && speed !== "stands")
        yield { fault: "It came in time, yet is not charged for same day", about };
    }
  };
};
