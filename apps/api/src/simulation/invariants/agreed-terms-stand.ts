import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import type { Sighting } from "../world/witness.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

type Terms = Record<string, unknown>;
type Priced = { id: string; priceFils: number };

/** An order takes what was on offer at its address, and keeps its terms and the price of whatever is on its bill. */
export const agreedTermsStand: Invariant = () =>
  async function* ({ exchanges, present, rows }: Evidence): AsyncGenerator<Breach> {
    for (const { sent, answer, seen } of exchanges)
      for (const now of seen) {
        if (now.earlier) yield* differences(now, kept(now), kept(now.earlier));
        if (
          now.earlier ||
          sent.url.split("?")[0] !== "/api/orders" ||
          !JSON.stringify(answer.json).includes(now.order.id)
        )
          continue;
        yield* differences(now, { ...now.order, ...kept(now) }, onOffer(now));
        // Nobody is asked again about terms that were withdrawn.
        const shown = JSON.parse(String(sent.body)).expectedTermsVersion;
        if (now.offered.termsVersion) yield* differences(now, now.order, { terms_version: shown });
      }
    for (const now of present) if (now.earlier) yield* differences(now, kept(now), kept(now.earlier));

    yield* await rows<Breach>(sql`
      select 'Its ' || kind || ' prints other terms than it was booked on' as fault, order_id as about
      from invoices join invoice_shares on invoice_id = invoices.id join orders on orders.id = order_id
      where (particulars ->> 'termsVersion')::int is distinct from terms_version order by invoices.id`);
  };

function* differences({ order }: Sighting, found: Terms, due: Terms): Generator<Breach> {
  for (const [name, right] of Object.entries(due))
    if (name in found && !isDeepStrictEqual(found[name], right))
      yield {
        fault: `Its ${name} is ${JSON.stringify(found[name])}, not ${JSON.stringify(right)}`,
        about: order.id,
      };
}

function kept({ order }: Sighting): Terms {
  return {
    terms_version: order.terms_version,
    ...pricesOf([order.services, order.items].flat() as Priced[]),
  };
}

/** The general fee is for the five-step flow only. */
function onOffer({ order, legs, offered }: Sighting): Terms {
  const { zone, sameDay, services, priceList } = offered;
  const flow = order.flow as "five-step" | "seven-step";
  const hasFee = zone !== null || flow === "five-step";
  const isOneDay = new Set(legs.map(({ date, evening }) => evening ?? date)).size === 1;
  return {
    terms_version: offered.termsVersion,
    minimum_order_fils: (zone ?? offered).minimumOrderFils,
    delivery_fee_fils: hasFee ? (zone ?? offered).deliveryFeeFils : 0,
    free_delivery_above_fils: hasFee ? (zone ?? offered).freeDeliveryAboveFils : null,
    express_percent: offered.expressPercent,
    same_day: sameDay,
    same_day_promise: sameDay && isOneDay ? "stands" : null,
    ...pricesOf(services.map(({ id, terms }) => ({ id, ...terms[flow] }))),
    ...pricesOf(priceList.map(({ id, priceFils }) => ({ id: `item:${id}`, priceFils }))),
  };
}

/** A one-off has no id. */
function pricesOf(work: Priced[]): Terms {
  return Object.fromEntries(work.flatMap(({ id, priceFils }) => (id ? [[`price of ${id}`, priceFils]] : [])));
}
