import { removeService } from "@hamper/domain/catalogue/edit-catalogue";
import { nameIn } from "@hamper/domain/language/name-in";
import { referenceOf } from "@hamper/domain/orders/order";
import { stagesBetween } from "@hamper/domain/orders/stages";
import type { Settings } from "@hamper/domain/partners/settings";
import { and, eq, inArray, ne, or, sql } from "drizzle-orm";
import { editSettings, lockSettings } from "../../identity/partners/change-settings.ts";
import { priceListOf } from "../../identity/partners/price-list.ts";
import type { Database } from "../../platform/database/database.ts";
import { orders } from "../records/tables.ts";
import { series } from "../series/tables.ts";

/** An order that is booked meanwhile comes to no harm: it has its own copy of the service and its price. */
export async function deleteService(db: Database, partnerId: string, id: string): Promise<Settings> {
  const withId = sql`${JSON.stringify([{ id }])}::text::jsonb`;
  const unfinished = await db
    .select({ number: orders.number })
    .from(orders)
    .where(
      and(
        eq(orders.partnerId, partnerId),
        inArray(orders.stage, stagesBetween("new", "out_for_delivery")),
        or(sql`${orders.services} @> ${withId}`, sql`${orders.items} @> ${withId}`),
      ),
    )
    .orderBy(orders.number);
  const repeating = await db
    .select({ number: orders.number })
    .from(series)
    .innerJoin(orders, eq(orders.id, series.id))
    .where(
      and(
        eq(series.partnerId, partnerId),
        ne(series.status, "stopped"),
        sql`${series.plan} -> 'services' @> ${withId}`,
      ),
    )
    .orderBy(orders.number);

  return db.transaction(async (tx) => {
    await lockSettings(tx, partnerId);
    const priceList = await priceListOf(tx, partnerId);
    return editSettings(tx, partnerId, ({ services }) => ({
      services: removeService(services, id, {
        orders: unfinished.map(({ number }) => referenceOf(number)),
        series: repeating.map(({ number }) => referenceOf(number)),
        items: priceList.filter(({ serviceId }) => serviceId === id).map((item) => nameIn(item)),
      }),
    }));
  });
}
