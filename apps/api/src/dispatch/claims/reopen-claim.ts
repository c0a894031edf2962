import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { flagClaims } from "../stops/flag-claims.ts";
import { claims } from "../stops/tables.ts";
import { claimDetails } from "./claim-details.ts";
import { lockClaim } from "./lock-claim.ts";

const undecided = { status: "open", decidedAt: null, deciderId: null, note: "", eventId: null } as const;

/** For a claim that was set aside by mistake. */
export function reopenClaim(installation: Installation, caller: Caller, id: string): Promise<void> {
  return installation.db.transaction(async (tx) => {
    const { claim, order } = await lockClaim(tx, caller.partner.id, id);
    if (claim.status === "open") return;
    if (claim.status !== "set_aside") throw new Refusal("conflict", m.claims_not_set_aside());
    await tx.update(claims).set(undecided).where(eq(claims.id, id));
    if (!order) return announce(tx, { partnerId: claim.partnerId, topic: "orders" });
    const change = { event: "reopen_claim", at: installation.now(), details: claimDetails(claim) } as const;
    await flagClaims(installation, tx, order, { caller, ...change });
  });
}

/** A claim whose acceptance is taken back waits to be decided again. Its money stays recorded meanwhile. */
export async function reopenTakenBack(
  _installation: Installation,
  tx: Database,
  { after, details, reversed }: RecordedChange,
): Promise<void> {
  if (!reversed || details?.undone?.event !== "accept_claim") return;
  await tx
    .update(claims)
    .set(undecided)
    .where(and(eq(claims.orderId, after.id), eq(claims.eventId, reversed.id)));
}
