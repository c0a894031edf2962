import { fullName } from "@hamper/domain/customers/full-name";
import { isErased } from "@hamper/domain/orders/is-erased";
import { isTakenBack } from "@hamper/domain/orders/moves";
import { Refusal } from "@hamper/domain/refusal";
import { isJpeg, type Proof, photoKeptDays } from "@hamper/domain/stops/proof";
import { dayMs } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { and, eq, inArray, isNull, lt } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { people } from "../../identity/people/tables.ts";
import { findOrder, lockOrder } from "../../orders/records/find-orders.ts";
import { eventsOf } from "../../orders/records/order-events.ts";
import type { Database } from "../../platform/database/database.ts";
import { nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { announce } from "../../platform/live/announce.ts";
import { claimsOn } from "./find-claims.ts";
import { proofPhotos, type TapRow, taps } from "./tables.ts";

/** Adds a photo to one of the caller's own taps. The first one stays: proof cannot be swapped afterwards. */
export function keepPhoto(
  { db, now }: Installation,
  caller: Caller,
  tapId: string,
  jpeg: Buffer,
): Promise<void> {
  if (!isJpeg(jpeg)) throw new Refusal("invalid", m.stops_photo_not_jpeg());
  return db.transaction(async (tx) => {
    const [tap] = await tx
      .select()
      .from(taps)
      .where(
        and(
          eq(taps.id, tapId),
          eq(taps.technicianId, personOf(caller).id),
          inArray(taps.kind, ["complete", "fail"]),
        ),
      );
    if (!tap) throw nothingHere();
    // An undo and an erasure take the same lock, so neither leaves a late photo behind.
    const order = tap.orderId && (await lockOrder(tx, tap.partnerId, tap.orderId));
    const stands = (await tx.$count(taps, and(eq(taps.id, tapId), isNull(taps.undoneAt)))) > 0;
    if (!stands || (order && isErased(order))) return;
    await tx.insert(proofPhotos).values({ tapId, jpeg, receivedAt: now() }).onConflictDoNothing();
    await announce(tx, { partnerId: tap.partnerId, topic: "orders", orderId: tap.orderId ?? undefined });
  });
}

export async function proofsOf(db: Database, partnerId: string, orderId: string): Promise<Proof[]> {
  const order = await findOrder(db, partnerId, orderId);
  const rows = await db
    .select({ tap: taps, technician: { firstName: people.firstName, lastName: people.lastName } })
    .from(taps)
    .innerJoin(proofPhotos, eq(proofPhotos.tapId, taps.id))
    .innerJoin(people, eq(people.id, taps.technicianId))
    .where(eq(taps.orderId, order.id))
    .orderBy(taps.at);
  if (rows.length === 0) return [];
  const history = await eventsOf(db, order);
  const accepted = (await claimsOn(db, order)).flatMap((claim) =>
    claim.status === "accepted" ? claim.taps : [],
  );
  const stands = (tap: TapRow): boolean =>
    tap.result === "conflict"
      ? accepted.some(({ id }) => id === tap.id)
      : !tap.undoneAt && !(tap.eventId && isTakenBack(tap.eventId, history));
  return rows.map(({ tap, technician }) => ({
    tapId: tap.id,
    leg: tap.leg,
    completed: tap.kind === "complete",
    stands: stands(tap),
    at: tap.at.toISOString(),
    technicianName: fullName(technician),
  }));
}

export async function photoOf(db: Database, partnerId: string, tapId: string): Promise<Buffer> {
  const [photo] = await db
    .select({ jpeg: proofPhotos.jpeg })
    .from(proofPhotos)
    .innerJoin(taps, eq(taps.id, proofPhotos.tapId))
    .where(and(eq(taps.id, tapId), eq(taps.partnerId, partnerId)));
  if (!photo) throw nothingHere();
  return photo.jpeg;
}

/** Photos would soon outweigh everything else in the database and its backups. */
export const eraseOldPhotos: Job = {
  name: "erase-old-photos",
  cron: "15 3 * * *",
  async run({ db, now }): Promise<void> {
    const cutOff = new Date(now().getTime() - photoKeptDays * dayMs);
    await db.delete(proofPhotos).where(lt(proofPhotos.receivedAt, cutOff));
  },
};
