import { dayMs } from "@hamper/domain/time/dubai-time";
import { and, eq, gt, sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { fingerprint } from "../../platform/secrets/tokens.ts";
import type { Caller } from "../access/caller.ts";
import { toPartner } from "../partners/partner.ts";
import { partners } from "../partners/tables.ts";
import { people } from "../people/tables.ts";
import { signIns } from "./tables.ts";

const handInDays = 30;

/** A deactivated technician's phone may hold taps, and they cash, so its sign-in is kept for handing those in. */
export async function retireSignInsOf(tx: Database, technicianId: string, now: Date): Promise<void> {
  const end = new Date(now.getTime() + handInDays * dayMs).toISOString();
  await tx
    .update(signIns)
    .set({ leftAt: now, expiresAt: sql`least(${signIns.expiresAt}, ${end}::timestamptz)` })
    .where(eq(signIns.personId, technicianId));
}

export async function leaverWith({ db, now }: Installation, token: string): Promise<Caller | undefined> {
  const [row] = await db
    .select({ id: people.id, role: people.role, leftAt: signIns.leftAt, partner: partners })
    .from(signIns)
    .innerJoin(people, eq(people.id, signIns.personId))
    .innerJoin(partners, eq(partners.id, people.partnerId))
    .where(and(eq(signIns.tokenHash, fingerprint(token)), gt(signIns.expiresAt, now())));
  if (!row?.leftAt) return undefined;
  const { id, role, leftAt, partner } = row;
  return { partner: toPartner(partner), actor: { kind: "person", id, role }, leftAt };
}
