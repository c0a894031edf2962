import { nextLeg } from "@hamper/domain/boards/boards";
import { type RouteProgress, routeProgressOf } from "@hamper/domain/order-links/route-progress";
import { type OtherCall, shownVan } from "@hamper/domain/order-links/shown-van";
import type { Fix } from "@hamper/domain/planner/day-facts";
import { legAddress } from "@hamper/domain/scheduling/leg-address";
import { workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import { dayMs } from "@hamper/domain/time/dubai-time";
import { and, eq, gte, isNotNull, isNull, ne, or } from "drizzle-orm";
import { shiftToday } from "../../dispatch/planner/day-shifts.ts";
import { forecastOfLeg } from "../../dispatch/planner/forecasts.ts";
import { vanPositions } from "../../dispatch/vans/tables.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { legs, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";

export async function findRouteProgress(
  installation: Installation,
  partner: Partner,
  order: StoredOrder,
): Promise<RouteProgress> {
  const { db } = installation;
  const now = installation.now();
  const leg = order[nextLeg(order.stage)];
  const forecast = await forecastOfLeg(db, partner, order.id, leg, now);
  const progress = routeProgressOf(order, forecast, workingDayAt(partner.settings, now));
  if (!forecast || progress.stopsBefore !== 0) return progress;

  const position = await positionOf(db, partner.id, forecast.technicianId);
  if (!position) return progress;
  const { isOnShift } = await shiftToday(db, partner, forecast.technicianId, now);
  const others = await otherCalls(db, order, forecast.technicianId, now);
  return { ...progress, van: shownVan({ leg, forecast, position, isOnShift, others, now }) };
}

async function positionOf(db: Database, partnerId: string, technicianId: string): Promise<Fix | null> {
  const [row] = await db
    .select()
    .from(vanPositions)
    .where(and(eq(vanPositions.partnerId, partnerId), eq(vanPositions.technicianId, technicianId)));
  return row
    ? { location: { lat: row.lat, lng: row.lng }, accuracyMetres: row.accuracyMetres, at: row.at }
    : null;
}

/** Of whatever day: a driver may make tomorrow's stop today. */
async function otherCalls(
  db: Database,
  { id, partnerId }: StoredOrder,
  technicianId: string,
  now: Date,
): Promise<OtherCall[]> {
  const rows = await db
    .select({ leg: legs, address: orders.address, deliveryAddress: orders.deliveryAddress })
    .from(legs)
    .innerJoin(orders, eq(orders.id, legs.orderId))
    .where(
      and(
        eq(legs.partnerId, partnerId),
        eq(legs.technicianId, technicianId),
        ne(legs.orderId, id),
        or(
          and(isNull(legs.outcome), isNotNull(legs.startedAt)),
          gte(legs.finishedAt, new Date(now.getTime() - dayMs)),
        ),
      ),
    );
  return rows.map(({ leg, ...order }) => ({ leg, pin: legAddress(order, leg.kind)?.location ?? null }));
}
