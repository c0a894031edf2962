import type { GivenRating, NewRating } from "@hamper/domain/ratings/rating";
import { whyNotRatable } from "@hamper/domain/ratings/rating-rules";
import { lowStars } from "@hamper/domain/ratings/stars";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { Caller } from "../../identity/access/caller.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { notify } from "../notifications/notify.ts";
import { creditRating } from "./credit-rating.ts";
import { ratings } from "./tables.ts";

export type RatedOrder = { order: StoredOrder; stars: number };

export const orderRated = defineEvent<RatedOrder>("order rated");

/** Saves an order's one rating, and credits it to the technicians who drove the order. */
export function rateOrder(
  installation: Installation,
  { partner }: Caller,
  orderId: string,
  { stars, comment }: NewRating,
): Promise<GivenRating> {
  return installation.db.transaction(async (tx) => {
    const createdAt = installation.now();
    const order = await lockOrder(tx, partner.id, orderId);
    const obstacle = whyNotRatable(order, createdAt);
    if (obstacle) throw new Refusal("status_conflict", obstacle);

    const saved = await tx
      .insert(ratings)
      .values({ orderId, partnerId: partner.id, stars, comment, createdAt })
      .onConflictDoNothing()
      .returning();
    if (saved.length === 0) throw new Refusal("conflict", m.rating_already_given());
    await creditRating(tx, order, stars);

    await publish(installation, tx, orderRated, { order, stars });
    if (stars <= lowStars) {
      await notify(installation, tx, { partnerId: partner.id, kind: "rating", orderId, details: { stars } });
    }
    return { stars, comment, createdAt: createdAt.toISOString() };
  });
}
