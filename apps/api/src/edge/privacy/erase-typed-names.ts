import { linesWithoutTypedNames, planWithoutTypedNames } from "@hamper/domain/privacy/typed-names";
import { eq, inArray } from "drizzle-orm";
import { partnerById } from "../../identity/partners/partner.ts";
import { priceListOf } from "../../identity/partners/price-list.ts";
import { coversAnyOf } from "../../money/invoices/find-invoices.ts";
import { invoices } from "../../money/invoices/tables.ts";
import { series, seriesOrders } from "../../orders/series/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Subject } from "./find-subject.ts";

/** Documents and series keep their own copies of the names of an order's services and items. */
export async function eraseTypedNames(tx: Database, { partnerId, orders, orderIds }: Subject): Promise<void> {
  const { settings } = await partnerById(tx, partnerId);
  const lists = { services: settings.services, priceList: await priceListOf(tx, partnerId) };

  for (const order of orders) {
    const issued = await tx
      .select()
      .from(invoices)
      .where(coversAnyOf(tx, [order.id]));
    for (const { id, kind, particulars } of issued) {
      const lines = linesWithoutTypedNames({ kind, lines: particulars.lines }, order, lists);
      await tx
        .update(invoices)
        .set({ particulars: { ...particulars, lines } })
        .where(eq(invoices.id, id));
    }
  }

  const theirs = tx
    .select({ id: seriesOrders.seriesId })
    .from(seriesOrders)
    .where(inArray(seriesOrders.orderId, orderIds));
  for (const { id, plan } of await tx.select().from(series).where(inArray(series.id, theirs))) {
    await tx
      .update(series)
      .set({ plan: planWithoutTypedNames(plan, settings) })
      .where(eq(series.id, id));
  }
}
