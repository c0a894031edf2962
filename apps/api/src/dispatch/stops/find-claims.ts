import { eq, sql } from "drizzle-orm";
import { personOf } from "../../identity/access/caller.ts";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { ReceivedTap } from "./received-tap.ts";
import { type ClaimRow, claims } from "./tables.ts";

const selectClaims = prepared((db) =>
  db
    .select()
    .from(claims)
    .where(eq(claims.orderId, sql.placeholder("id")))
    .orderBy(claims.at),
);

/** Oldest first. The caller has found the order within its partner. */
export function claimsOn(db: Database, { id }: { id: string }): Promise<ClaimRow[]> {
  return selectClaims(db, { id });
}

/** The run of taps that this one continues. */
export async function openClaimOf(
  tx: Database,
  { caller, order, tap }: ReceivedTap,
): Promise<ClaimRow | undefined> {
  return (await claimsOn(tx, order)).find(
    ({ status, technicianId, leg, attempt }) =>
      status === "open" && technicianId === personOf(caller).id && leg === tap.leg && attempt === tap.attempt,
  );
}
