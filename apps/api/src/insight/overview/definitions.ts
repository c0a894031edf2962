import type { Count } from "@hamper/domain/overview/tally";
import type { Period } from "@hamper/domain/time/period";
import { and, eq, gte, inArray, ne, not, or, type SQL, sql } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import { complaints, isCountedComplaint } from "../../care/complaints/tables.ts";
import { ratings } from "../../care/ratings/tables.ts";
import { isReal } from "../../orders/records/is-real.ts";
import { isVan, slotStart, wasAssignedInTime } from "../../orders/records/leg-rules.ts";
import { isStanding } from "../../orders/records/order-events.ts";
import { isAcceptance, legs, orderEvents, orders } from "../../orders/records/tables.ts";
import { within } from "../../platform/database/within.ts";

/** A table of things that happen to orders. Each has an index by partner and time. */
export type Source = { table: PgTable; partnerId: PgColumn; orderId: PgColumn; at: PgColumn; where?: SQL };

const bookings: Source = {
  table: orders,
  partnerId: orders.partnerId,
  orderId: orders.id,
  at: orders.createdAt,
};
const acceptances: Source = {
  ...happenings(orderEvents, orderEvents.at),
  where: and(isAcceptance, isStanding),
};
const givenRatings = happenings(ratings, ratings.createdAt);
export const endedStops = happenings(legs, legs.finishedAt);

const finished = and(isVan, inArray(legs.outcome, ["completed", "failed"]));
// Moving or cancelling a stop once its slot has begun does not erase that nobody was assigned.
const due = and(not(legs.carriedOver), or(finished, gte(legs.finishedAt, slotStart)));
export const delivered = and(eq(legs.kind, "delivery"), eq(legs.outcome, "completed"));

const tapped = and(eq(orderEvents.actorId, legs.technicianId), eq(orderEvents.at, legs.finishedAt));
const claimed = and(
  eq(orderEvents.event, "accept_claim"),
  sql`(${orderEvents.details} #>> '{tap,at}')::timestamptz = ${legs.finishedAt}`,
);
const recordedByOffice = not(
  anyIn(orderEvents, [eq(orderEvents.orderId, legs.orderId), sql`(${tapped} or ${claimed})`]),
);
const complained = anyIn(complaints, [eq(complaints.orderId, legs.orderId), isCountedComplaint]);

/** What each figure counts. The daily tallies and the lists behind them both read this table. */
export const definitions: Record<Count, { source: Source; where?: SQL }> = {
  received: { source: bookings, where: ne(orders.source, "carried_over") },
  accepted: { source: acceptances },
  delivered: { source: endedStops, where: delivered },
  complained: { source: endedStops, where: and(delivered, complained) },
  uncomplained: { source: endedStops, where: and(delivered, not(complained)) },
  closed_by_office: { source: endedStops, where: and(delivered, isVan, recordedByOffice) },
  stops_due: { source: endedStops, where: due },
  assigned_late: { source: endedStops, where: and(due, not(wasAssignedInTime)) },
  stops_finished: { source: endedStops, where: finished },
  recorded_by_office: { source: endedStops, where: and(finished, recordedByOffice) },
  rated_5: { source: givenRatings, where: eq(ratings.stars, 5) },
  rated_4: { source: givenRatings, where: eq(ratings.stars, 4) },
  rated_3: { source: givenRatings, where: eq(ratings.stars, 3) },
  rated_2: { source: givenRatings, where: eq(ratings.stars, 2) },
  rated_1: { source: givenRatings, where: eq(ratings.stars, 1) },
};

export function happenedIn(source: Source, partnerId: string, period: Period): SQL | undefined {
  // The index of bookings holds their numbers, and not their ids.
  const real = isReal(source === bookings ? orders.number : source.orderId, partnerId);
  return and(eq(source.partnerId, partnerId), within(source.at, period), source.where, real);
}

function happenings(table: PgTable & Pick<Source, "partnerId" | "orderId">, at: PgColumn): Source {
  return { table, partnerId: table.partnerId, orderId: table.orderId, at };
}

/** A look-up for each row. PostgreSQL may turn a plain EXISTS into a hash of the whole table. */
function anyIn(table: PgTable, conditions: SQL[]): SQL {
  return sql`((select true from ${table} where ${and(...conditions)} limit 1) is true)`;
}
