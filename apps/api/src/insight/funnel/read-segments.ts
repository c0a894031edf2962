import { trafficSourceOfOrder } from "@hamper/domain/attribution/traffic-source";
import { obstacles } from "@hamper/domain/embedding/obstacles";
import type { FunnelQuery } from "@hamper/domain/funnel/funnel";
import { funnelDays } from "@hamper/domain/funnel/limits";
import { mergeSegments, type Segment } from "@hamper/domain/funnel/segment";
import { countedSteps } from "@hamper/domain/funnel/steps";
import { addDays, dubaiDate } from "@hamper/domain/time/dubai-time";
import type { Period } from "@hamper/domain/time/period";
import { and, between, count, eq, isNotNull, not, sum } from "drizzle-orm";
import type { OrderRow } from "../../orders/records/stored-order.ts";
import { legs, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { inSpans } from "../../platform/database/in-spans.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { delivered } from "../overview/definitions.ts";
import { funnelCounts } from "./tables.ts";

const filters = ["flow", "language", "device", "source"] as const;

const { flow, locale, source, trafficSource, visit } = orders;
const kindOfOrder = { flow, locale, source, trafficSource, visit };

/** A period's figures, by flow, language, device and source. Of the orders it reads only the period's own. */
export async function readSegments(
  { db, now }: Installation,
  partnerId: string,
  { from, to, ...wanted }: FunnelQuery & Period,
): Promise<Segment[]> {
  const oldest = addDays(dubaiDate(now()), -funnelDays);
  const kept = { from: from < oldest ? oldest : from, to };
  const parts = [
    ...(await visits(db, partnerId, kept)),
    ...(await bookings(db, partnerId, kept)),
    ...(await deliveries(db, partnerId, { from, to })),
  ];
  return mergeSegments(parts.filter((part) => filters.every((by) => !wanted[by] || wanted[by] === part[by])));
}

function visits(db: Database, partnerId: string, { from, to }: Period): Promise<Segment[]> {
  const { flow, language, device, source } = funnelCounts;
  const kind = { flow, language, device, source };
  const sums = [...countedSteps, ...obstacles].map(
    (name) => [name, sum(funnelCounts[name]).mapWith(Number)] as const,
  );
  return db
    .select({ ...kind, figures: Object.fromEntries(sums) })
    .from(funnelCounts)
    .where(and(eq(funnelCounts.partnerId, partnerId), between(funnelCounts.date, from, to)))
    .groupBy(...Object.values(kind));
}

/** The last step is the saved orders themselves, so it costs a booking nothing and no retry counts twice. */
async function bookings(db: Database, partnerId: string, period: Period): Promise<Segment[]> {
  const where = eq(orders.partnerId, partnerId);
  const rows = await inSpans(db, { where, instant: orders.createdAt, period }, (span) =>
    db
      .select({ ...kindOfOrder, booked: count() })
      .from(orders)
      .where(and(span, isNotNull(visit)))
      .groupBy(...Object.values(kindOfOrder)),
  );
  return rows.map(({ booked, ...kind }) => {
    const overcome = (kind.visit?.obstacles ?? []).map((obstacle) => [`overcame_${obstacle}`, booked]);
    return segmentOf(kind, { booked, ...Object.fromEntries(overcome) });
  });
}

async function deliveries(db: Database, partnerId: string, period: Period): Promise<Segment[]> {
  const where = eq(legs.partnerId, partnerId);
  const rows = await inSpans(db, { where, instant: legs.finishedAt, period }, (span) =>
    db
      .select({
        ...kindOfOrder,
        figures: { delivered: count(), revenueFils: sum(orders.revenueFils).mapWith(Number) },
      })
      .from(legs)
      .innerJoin(orders, eq(orders.id, legs.orderId))
      .where(and(span, delivered, not(orders.practice)))
      .groupBy(...Object.values(kindOfOrder)),
  );
  return rows.map(({ figures, ...kind }) => segmentOf(kind, figures));
}

function segmentOf(order: Pick<OrderRow, keyof typeof kindOfOrder>, figures: Segment["figures"]): Segment {
  const device = order.visit?.device ?? null;
  return { flow: order.flow, language: order.locale, device, source: trafficSourceOfOrder(order), figures };
}
