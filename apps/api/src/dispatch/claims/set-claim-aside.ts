import { parseInput } from "@hamper/domain/input/parse-input";
import { isErased } from "@hamper/domain/orders/is-erased";
import { InPersonPayment } from "@hamper/domain/payments/payment";
import { may } from "@hamper/domain/people/roles";
import { Refusal } from "@hamper/domain/refusal";
import type { SetAside } from "@hamper/domain/stops/claim";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { invoiceDoorPayment } from "../stops/door-payments.ts";
import { flagClaims } from "../stops/flag-claims.ts";
import { type ClaimRow, claims } from "../stops/tables.ts";
import { claimDetails } from "./claim-details.ts";
import { believed, disbelieved, type MoneyVerdict, payingTaps } from "./claim-money.ts";
import { checkOpen, lockClaim } from "./lock-claim.ts";
import { settleMoney } from "./settle-money.ts";

/** Leaves the order as the office has it. Money stays in the technician's cash-up unless a manager says that it was not taken. */
export function setClaimAside(
  installation: Installation,
  caller: Caller,
  id: string,
  request: SetAside,
): Promise<void> {
  return installation.db.transaction(async (tx) => {
    const { claim, order } = await lockClaim(tx, caller.partner.id, id);
    if (claim.status === "set_aside") return;
    checkOpen(claim);
    const at = installation.now();
    const note = order && isErased(order) ? "" : request.note;
    const decision = { status: "set_aside", decidedAt: at, deciderId: personOf(caller).id, note } as const;

    if (!order) {
      await tx.update(claims).set(decision).where(eq(claims.id, id));
      return announce(tx, { partnerId: claim.partnerId, topic: "orders" });
    }
    const paid = await settleMoney(installation, tx, caller, order, claim, {
      ...(await moneyOf(tx, caller, order, claim, request)),
      note,
    });
    await tx
      .update(claims)
      .set({ ...decision, taps: paid.taps })
      .where(eq(claims.id, id));
    await flagClaims(installation, tx, paid.order, {
      caller,
      event: "set_aside_claim",
      at,
      details: claimDetails(claim),
      note,
    });
    await invoiceDoorPayment(installation, tx, { caller, order: paid.order, at: claim.at }, order);
  });
}

async function moneyOf(
  tx: Database,
  caller: Caller,
  order: StoredOrder,
  claim: ClaimRow,
  { moneyTaken }: SetAside,
): Promise<MoneyVerdict> {
  if (payingTaps(claim).length === 0) return disbelieved(tx, order, claim);
  if (moneyTaken === undefined) throw new Refusal("invalid", m.claims_money_choose(), "moneyTaken");
  if (moneyTaken) {
    const verdict = await believed(tx, order, claim);
    for (const { payment } of verdict.missing) parseInput(InPersonPayment, payment);
    return verdict;
  }
  if (!may(personOf(caller).role, "books")) throw new Refusal("forbidden", m.claims_money_needs_manager());
  return disbelieved(tx, order, claim);
}
