import { campaignOf } from "@hamper/domain/attribution/attribution";
import { formatList } from "@hamper/domain/language/format-list";
import { withoutPersonalData } from "@hamper/domain/privacy/erase";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, inArray } from "drizzle-orm";
import { customers } from "../../customers/profiles/tables.ts";
import type { Caller } from "../../identity/access/caller.ts";
import { moveToPayer } from "../../money/payers/move-to-payer.ts";
import { forgetIfWithoutOrders } from "../../orders/customer-orders/forget-earlier-number.ts";
import { payerWith } from "../../orders/records/belonging.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import { derivedColumns, type StoredOrder } from "../../orders/records/stored-order.ts";
import { orders } from "../../orders/records/tables.ts";
import { series, seriesOrders } from "../../orders/series/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { newToken } from "../../platform/secrets/tokens.ts";
import { emitOrderChange } from "../webhooks/order-events.ts";
import { describeSubject, findSubject, ordersOf } from "./find-subject.ts";
import { personalData } from "./personal-data.ts";

/** Erases a customer's personal data, all or nothing. Their orders stay, with their amounts. */
export function eraseCustomer(installation: Installation, caller: Caller, id: string): Promise<void> {
  const partnerId = caller.partner.id;
  return installation.db.transaction(async (tx) => {
    const theirs = and(eq(orders.partnerId, partnerId), ordersOf(tx, id));
    const theirSeries = tx
      .select({ id: seriesOrders.seriesId })
      .from(seriesOrders)
      .innerJoin(orders, eq(orders.id, seriesOrders.orderId))
      .where(theirs);
    await tx.update(series).set({ status: "stopped" }).where(inArray(series.id, theirSeries));
    // With these locks, no booking or change can slip in between the check and the erasing.
    const customer = and(eq(customers.partnerId, partnerId), eq(customers.id, id));
    await tx.select({ id: customers.id }).from(customers).where(customer).for("update");
    await tx.select({ id: orders.id }).from(orders).where(theirs).for("no key update");

    const subject = await findSubject(tx, partnerId, eq(customers.id, id));
    const { unfinished } = describeSubject(subject);
    if (unfinished.length > 0)
      throw new Refusal("conflict", m.privacy_unfinished({ references: formatList(unfinished) }));

    for (const kind of Object.values(personalData)) await kind.erase(tx, subject, installation);
    for (const order of subject.orders) await eraseOrder(tx, order, id, installation.now());
    for (const before of subject.orders)
      await emitOrderChange(installation, tx, {
        caller,
        before,
        after: await findOrder(tx, partnerId, before.id),
      });
    for (const { customerId } of subject.orders)
      if (customerId !== id) await forgetIfWithoutOrders(tx, customerId);
    // The row stays for the orders' sake. The same phone books next time as a new customer.
    await tx
      .update(customers)
      .set({ phone: `erased ${id}` })
      .where(customer);
    for (const topic of ["orders", "chats", "ratings", "complaints", "notifications"])
      await announce(tx, { partnerId, topic });
  });
}

/** A new token ends the old link, and a new `updatedAt` brings the blank order to whoever keeps a copy. */
async function eraseOrder(
  tx: Database,
  order: StoredOrder,
  customerId: string,
  updatedAt: Date,
): Promise<void> {
  const blank = withoutPersonalData(order);
  const payer = payerWith(customerId, order);
  if (payer.payerId !== order.payerId) await moveToPayer(tx, order, payer.payerId);
  const { searchText } = derivedColumns({ ...order, ...blank });
  await tx
    .update(orders)
    .set({
      ...blank,
      customerId,
      ...payer,
      searchText,
      attribution: campaignOf(order.attribution),
      linkToken: newToken(),
      requestHash: null,
      carryKey: null,
      // An imported row's fingerprint may be made of the phone.
      requestKey: order.importId ? null : order.requestKey,
      version: order.version + 1,
      updatedAt,
    })
    .where(eq(orders.id, order.id));
}
