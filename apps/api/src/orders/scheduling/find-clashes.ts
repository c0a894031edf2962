import type { Clash } from "@hamper/domain/partners/clash";
import { isOpenFor } from "@hamper/domain/scheduling/opening-hours";
import { writtenSlot } from "@hamper/domain/scheduling/slot";
import { comesOn } from "@hamper/domain/scheduling/zone-days";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { placeOfLeg, zoneOf } from "@hamper/domain/zones/zone-of";
import { and, eq, gte, isNull } from "drizzle-orm";
import { type Caller, lacksScope } from "../../identity/access/caller.ts";
import { zonedAreas } from "../../identity/partners/zones.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { briefColumns, orderBrief } from "../records/order-brief.ts";
import { legs, orders } from "../records/tables.ts";

/** For a key that may not read orders. A service's name is free text, and can name the customer too. */
const noCustomer = { customer_first_name: "", customer_last_name: "", customer_phone: "", services: [] };

/** Changing the hours or a zone moves no order, so the office is shown which ones it must move. Soonest first. */
export async function findClashes({ db, now }: Installation, caller: Caller): Promise<Clash[]> {
  const { partner } = caller;
  const ahead = await db
    .select({
      leg: legs,
      order: briefColumns,
      address: orders.address,
      deliveryAddress: orders.deliveryAddress,
      zone: orders.zone,
    })
    .from(legs)
    .innerJoin(orders, eq(orders.id, legs.orderId))
    .where(and(eq(legs.partnerId, partner.id), isNull(legs.outcome), gte(legs.date, dubaiDate(now()))))
    .orderBy(legs.date, legs.startMinute, orders.number);
  const areas = await zonedAreas(db, partner);
  return ahead
    .filter(({ leg }) => !leg.carriedOver)
    .map((row) => ({ ...row, isOpen: isOpenFor(partner.settings, row.leg) }))
    .filter(
      (row) =>
        !row.isOpen ||
        !comesOn(zoneOf(partner.settings.zones, areas, placeOfLeg(row, row.leg.kind)), row.leg),
    )
    .map(({ leg, order, isOpen }) => ({
      order: { ...orderBrief(order), ...(lacksScope(caller, "orders:read") && noCustomer) },
      leg: leg.kind,
      date: leg.date,
      ...writtenSlot(leg),
      ...(isOpen && { noVan: true }),
    }));
}
