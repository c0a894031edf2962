import { ratedTechnicianIds } from "@hamper/domain/ratings/rating-rules";
import type { Stars } from "@hamper/domain/ratings/stars";
import { eq } from "drizzle-orm";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { ratedTechnicians, ratings } from "./tables.ts";

/** Counts an order's rating for the technicians who drove it. */
export async function creditRating(tx: Database, order: StoredOrder, stars: Stars): Promise<void> {
  const { id: orderId, partnerId } = order;
  for (const technicianId of ratedTechnicianIds(order))
    await tx.insert(ratedTechnicians).values({ orderId, technicianId, stars });
  await announce(tx, { partnerId, topic: "ratings", orderId });
  await announce(tx, { partnerId, topic: "technicians" });
}

/** A take-back or a claim can show that someone else drove an order that is already rated. */
export async function moveRating(
  _: Installation,
  tx: Database,
  { before, after }: RecordedChange,
): Promise<void> {
  if (!before || ratedTechnicianIds(before).join() === ratedTechnicianIds(after).join()) return;
  const [rating] = await tx
    .select({ stars: ratings.stars })
    .from(ratings)
    .where(eq(ratings.orderId, after.id));
  if (!rating) return;
  await tx.delete(ratedTechnicians).where(eq(ratedTechnicians.orderId, after.id));
  await creditRating(tx, after, rating.stars);
}
