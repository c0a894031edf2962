import type { Caller } from "../../identity/access/caller.ts";
import { recordChange } from "../../orders/life-cycle/record-change.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { cardOf } from "./find-cards.ts";
import { forgetCards } from "./forget-cards.ts";

/** The customer takes their card back, so somebody will have to ask for the money. Twice is once. */
export function removeCard(installation: Installation, caller: Caller, orderId: string): Promise<void> {
  return installation.db.transaction(async (tx) => {
    const order = await lockOrder(tx, caller.partner.id, orderId);
    if (!(await cardOf(tx, orderId))) return;
    await forgetCards(installation, tx, [orderId]);
    const at = installation.now();
    await recordChange(installation, tx, { caller, event: "remove_card", at, before: order, after: order });
  });
}
