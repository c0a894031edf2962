import { withoutNotes } from "@hamper/domain/stops/claimed-taps";
import { and, eq, inArray, isNull, or, type SQL } from "drizzle-orm";
import { claims, proofPhotos, taps } from "../../dispatch/stops/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Subject } from "./find-subject.ts";

export function readClaims(db: Database, { orderIds }: Subject): PromiseLike<unknown> {
  const { orderId, at, leg, status, taps, note } = claims;
  return db.select({ orderId, at, leg, status, taps, note }).from(claims).where(inArray(orderId, orderIds));
}

/** A claim's money and times stay, as the order's do. */
export async function eraseClaims(tx: Database, subject: Subject): Promise<void> {
  for (const claim of await tx.select().from(claims).where(mayBeAbout(subject, claims)))
    await tx
      .update(claims)
      .set({ taps: withoutNotes(claim.taps), note: "" })
      .where(eq(claims.id, claim.id));
}

export async function readPhotos(db: Database, { orderIds }: Subject): Promise<unknown> {
  const photos = await db
    .select({ orderId: taps.orderId, at: taps.at, jpeg: proofPhotos.jpeg })
    .from(proofPhotos)
    .innerJoin(taps, eq(taps.id, proofPhotos.tapId))
    .where(inArray(taps.orderId, orderIds));
  return photos.map(({ jpeg, ...photo }) => ({
    ...photo,
    image: `data:image/jpeg;base64,${jpeg.toString("base64")}`,
  }));
}

export async function erasePhotos(tx: Database, subject: Subject): Promise<void> {
  const theirs = tx.select({ id: taps.id }).from(taps).where(mayBeAbout(subject, taps));
  await tx.delete(proofPhotos).where(inArray(proofPhotos.tapId, theirs));
}

/** Nobody can tell whose an order was that the laundry does not have, so every erasure reaches what was said of it. */
function mayBeAbout({ partnerId, orderIds }: Subject, table: typeof claims | typeof taps): SQL | undefined {
  return or(inArray(table.orderId, orderIds), and(eq(table.partnerId, partnerId), isNull(table.orderId)));
}
