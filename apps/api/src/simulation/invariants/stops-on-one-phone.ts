import { appliedPlan } from "@hamper/domain/planner/applied-plan";
import type { Day } from "@hamper/domain/planner/day";
import { leftOutOf } from "@hamper/domain/planner/left-out";
import { stopsOn } from "@hamper/domain/planner/plan";
import { addDays } from "@hamper/domain/time/dubai-time";
import { sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

/** Each technician's stops that are still to be driven, as their phone lists them. */
type Phones = Map<string, string[]>;

/** Today's and tomorrow's stops, as the planner shows them and as the phones do. */
export const stopsOnOnePhone: Invariant = () =>
  async function* ({ laundries, rows, phoneOf }: Evidence): AsyncGenerator<Breach> {
    for (const { id, api } of laundries) {
      const { day: today } = await api("GET /api/planner/day", { query: {} });
      const { day: tomorrow } = await api("GET /api/planner/day", {
        query: { date: addDays(today.date, 1) },
      });
      const streets = await rows<{ about: string; street: string | null }>(sql`
        select order_id || ':' || kind as about,
          coalesce(case when kind = 'delivery' then delivery_address end, address) ->> 'street' as street
        from legs join orders on orders.id = order_id where legs.partner_id = ${id} and outcome is null`);
      const streetOf = new Map(streets.map(({ about, street }) => [about, street ?? ""]));
      for (const { id: about, address } of [...today.stops, ...tomorrow.stops])
        if (!address.startsWith(streetOf.get(about) ?? ""))
          yield { fault: `The planner has a stop at ${address}`, about };

      const phones: Phones = new Map();
      for (const { technicianId } of today.crew) {
        const open = (await phoneOf(id, technicianId)).filter(({ finishedAt }) => !finishedAt);
        for (const { orderId, leg, address } of open)
          if (address && address.street !== (streetOf.get(`${orderId}:${leg}`) ?? address.street))
            yield { fault: `A phone has a stop at ${address.street}`, about: `${orderId}:${leg}` };
        phones.set(
          technicianId,
          open.map(({ orderId, leg }) => `${orderId}:${leg}`),
        );
      }

      const due = await rows<{ about: string }>(sql`
        select order_id || ':' || kind as about from legs
        where partner_id = ${id} and outcome is null and (mode = 'van' or technician_id is not null)
          and coalesce(evening, date) <= ${tomorrow.date}::date`);
      const shown = [...today.stops, ...tomorrow.stops].map((stop) => stop.id);
      for (const { about } of due)
        if (!shown.includes(about)) yield { fault: "A stop is due, and the planner does not show it", about };
      for (const day of [today, tomorrow]) yield* disagreements(day, phones);
    }
  };

function* disagreements(day: Day, phones: Phones): Generator<Breach> {
  const plan = appliedPlan(day);
  const reasons = new Map(leftOutOf(plan).map(({ stop, reason }) => [stop, reason]));

  for (const [index, { id: about, technicianId }] of day.stops.entries()) {
    const drivers = day.vans
      .filter((_, van) => plan.routes[van]?.includes(index))
      .map((van) => van.technicianId);
    const reason = reasons.get(index);
    if (drivers.length + Number(reason !== undefined) !== 1)
      yield { fault: `A stop is on ${drivers.length} routes, and its reason is ${reason}`, about };

    // One that is listed says whose phone it is on. Someone who has left has none, and a mere request is on none.
    const named =
      reason === "not_accepted" ? [] : [drivers[0] ?? technicianId].filter((id) => phones.has(id ?? ""));
    const holders = [...phones].flatMap(([holder, stops]) => (stops.includes(about) ? holder : []));
    if (holders.join() !== named.join())
      yield {
        fault: `A stop is on ${holders.length} phones, which are not those that the planner names`,
        about,
      };
  }

  for (const [van, { technicianId, name }] of day.vans.entries()) {
    const route = stopsOn(plan, van);
    const ahead = route.filter(({ hold }) => hold !== "underway").map((stop) => stop.id);
    const onPhone = phones.get(technicianId)?.filter((id) => ahead.includes(id));
    if (onPhone?.join() !== ahead.join())
      yield { fault: `${name}'s phone has the stops of ${day.date} in another order`, about: ahead[0] };
  }
}
