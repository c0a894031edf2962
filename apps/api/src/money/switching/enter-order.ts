import { carryOver } from "@hamper/domain/switching/carry-over";
import type { CarryOverRequest, OldOrder } from "@hamper/domain/switching/old-order";
import type { Caller } from "../../identity/access/caller.ts";
import { checkPin } from "../../orders/life-cycle/check-pin.ts";
import { bookingKeyOf, earlierBooking } from "../../orders/life-cycle/idempotency.ts";
import { insertOrder } from "../../orders/life-cycle/insert-order.ts";
import type { OrderRow, StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { fingerprint } from "../../platform/secrets/tokens.ts";
import { setOpeningBalance } from "./opening-balance.ts";
import { claimTicket } from "./tickets.ts";

/** One order from the form or a key. Its `key` is saved with it, so a repeat gets that order. */
export function enterOnce(
  installation: Installation,
  caller: Caller,
  { key, ...old }: CarryOverRequest,
): Promise<StoredOrder> {
  const sent = { requestKey: bookingKeyOf(caller.actor, key), requestHash: fingerprint(JSON.stringify(old)) };
  return installation.db.transaction(
    async (tx) =>
      (await earlierBooking(tx, caller.partner.id, sent)) ?? enterOrder(installation, tx, caller, old, sent),
  );
}

/** The one way in for an order that is already in the shop. */
export async function enterOrder(
  installation: Installation,
  tx: Database,
  caller: Caller,
  old: OldOrder,
  origin: Partial<Pick<OrderRow, "requestKey" | "requestHash" | "importId">>,
): Promise<StoredOrder> {
  const { id: partnerId, settings } = caller.partner;
  const now = installation.now();
  const order = await checkPin(tx, partnerId, carryOver(old, { services: settings.services, now }));
  const saved = await insertOrder(installation, tx, caller, order, {
    receivedAt: order.pickup.finishedAt ?? now,
    columns: { ...origin, carryKey: await claimTicket(tx, partnerId, order.ticket) },
    details: origin.importId ? { imported: true } : {},
  });
  return old.paidFils ? setOpeningBalance(installation, tx, caller, saved, old.paidFils) : saved;
}
