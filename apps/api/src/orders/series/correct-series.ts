import type { Contact } from "@hamper/domain/customers/contact";
import { fullName } from "@hamper/domain/customers/full-name";
import { referenceOf } from "@hamper/domain/orders/order";
import { m } from "@hamper/messages";
import { and, gt, ne, sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { applyAction } from "../life-cycle/change-order.ts";
import type { RecordedChange } from "../life-cycle/record-change.ts";
import { findOrders, lockOrder } from "../records/find-orders.ts";
import { orders } from "../records/tables.ts";
import { includesOrder, inSeries, sameAddressee } from "./find-series.ts";
import { lockSeries } from "./lock-series.ts";
import { series } from "./tables.ts";

export async function lockBeforeCorrection(
  _installation: Installation,
  tx: Database,
  order: { id: string; partnerId: string },
): Promise<void> {
  await lockSeries(tx, order);
}

/**
 * A series copies its customer from order to order, and each order's link leads to the later ones, so a corrected
 * phone or email is corrected in all. Under a new name and phone the series has changed hands, and earlier orders stay.
 * It corrects one more order, whose own change brings it here again.
 */
export async function correctSeries(
  installation: Installation,
  tx: Database,
  { caller: { partner }, before, after, details }: RecordedChange,
): Promise<void> {
  if (!before || !details?.newLink || after.frequency === "once") return;
  const [row] = await tx.select().from(series).where(includesOrder(after.id));
  if (!row) return;
  const isRenamed = fullName(before.contact) !== fullName(after.contact);
  const changedHands = isRenamed && before.customerId !== after.customerId;
  const [next] = await findOrders(tx, partner.id, {
    where: and(
      inSeries(tx, row),
      sameAddressee(before),
      (changedHands ? gt : ne)(orders.number, after.number),
    ),
    orderBy: [sql`${orders.number}`],
    limit: 1,
  });
  if (!next) return;

  const order = await lockOrder(tx, partner.id, next.id);
  const { firstName, lastName, phoneNumber, email } = after.contact;
  const customerDetails: Contact = {
    ...order.contact,
    phoneNumber,
    email,
    ...(isRenamed && { firstName, lastName }),
  };
  const note = m.series_note_corrected({ reference: referenceOf(after.number) });
  await applyAction(installation, tx, { partner, actor: { kind: "system" } }, order, {
    action: "edit",
    customerDetails,
    note,
  });
}
