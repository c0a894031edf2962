import { Refusal } from "@hamper/domain/refusal";
import { type Fix, positionKeptMs } from "@hamper/domain/vans/position";
import { m } from "@hamper/messages";
import { and, eq, isNull, lt } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { signIns } from "../../identity/accounts/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { announce } from "../../platform/live/announce.ts";
import { shiftToday } from "../planner/day-shifts.ts";
import { vanPositions } from "../vans/tables.ts";

/** Keeps where a technician on shift is, unless a newer position is kept already. */
export async function sharePosition(
  { db, now }: Installation,
  caller: Caller,
  { ageMs, ...where }: Fix,
): Promise<void> {
  const technicianId = personOf(caller).id;
  const partnerId = caller.partner.id;
  const position = { ...where, at: new Date(now().getTime() - ageMs) };
  const { isOnShift } = await shiftToday(db, caller.partner, technicianId, now());
  if (!isOnShift) throw new Refusal("conflict", m.van_position_off_shift());

  await db.transaction(async (tx) => {
    await holdSignIn(tx, technicianId);
    const saved = await tx
      .insert(vanPositions)
      .values({ technicianId, partnerId, ...position })
      .onConflictDoUpdate({
        target: vanPositions.technicianId,
        set: position,
        setWhere: lt(vanPositions.at, position.at),
      })
      .returning({ at: vanPositions.at });
    if (saved.length > 0) await announce(tx, { partnerId, topic: "vans" });
  });
}

/** Signing out and deactivation change the sign-in and then forget the position, so none can slip in behind them. */
async function holdSignIn(tx: Database, technicianId: string): Promise<void> {
  const held = await tx
    .select({ personId: signIns.personId })
    .from(signIns)
    .where(and(eq(signIns.personId, technicianId), isNull(signIns.leftAt)))
    .for("share");
  if (held.length === 0) throw new Refusal("unauthenticated", m.access_needs_sign_in());
}

export async function forgetPosition(
  _installation: Installation,
  tx: Database,
  { personId }: { personId: string },
): Promise<void> {
  const [forgotten] = await tx
    .delete(vanPositions)
    .where(eq(vanPositions.technicianId, personId))
    .returning();
  if (forgotten) await announce(tx, { partnerId: forgotten.partnerId, topic: "vans" });
}

export const forgetOldPositions: Job = {
  name: "forget-old-positions",
  cron: "*/15 * * * *",
  async run({ db, now }): Promise<void> {
    const oldest = new Date(now().getTime() - positionKeptMs);
    const forgotten = await db.delete(vanPositions).where(lt(vanPositions.at, oldest)).returning();
    for (const partnerId of new Set(forgotten.map((row) => row.partnerId)))
      await announce(db, { partnerId, topic: "vans" });
  },
};
