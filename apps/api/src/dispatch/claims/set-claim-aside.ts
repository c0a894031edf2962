import { parseInput } from "@hamper/domain/input/parse-input";
import { InPersonPayment } from "@hamper/domain/payments/payment";
import { may } from "@hamper/domain/people/roles";
import { isErased } from "@hamper/domain/privacy/erase";
import { Refusal } from "@hamper/domain/refusal";
import type { SetAside } from "@hamper/domain/stops/claim";
import { paymentOf, withoutNotes } from "@hamper/domain/stops/claimed-taps";
import { m } from "@hamper/messages";
import { eq, inArray } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { invoiceDoorPayment } from "../stops/door-payments.ts";
import { flagClaims } from "../stops/flag-claims.ts";
import { type ClaimRow, claims, proofPhotos } from "../stops/tables.ts";
import { claimDetails } from "./claim-details.ts";
import { believed, type MoneyVerdict, payingTaps, settleMoney } from "./claim-money.ts";
import { checkOpen, lockClaim } from "./lock-claim.ts";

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
      // With no order it has no customer, so no erasure would find its words and its photos.
      await tx
        .update(claims)
        .set({ ...decision, taps: withoutNotes(claim.taps) })
        .where(eq(claims.id, id));
      await tx.delete(proofPhotos).where(
        inArray(
          proofPhotos.tapId,
          claim.taps.map((tap) => tap.id),
        ),
      );
      return announce(tx, { partnerId: claim.partnerId, topic: "orders" });
    }
    const paid = await settleMoney(installation, tx, caller, order, claim, {
      ...moneyOf(caller, claim, request),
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

function moneyOf(caller: Caller, claim: ClaimRow, { moneyTaken }: SetAside): Omit<MoneyVerdict, "note"> {
  const paying = payingTaps(claim);
  if (paying.length === 0) return { recorded: [], reversed: [] };
  if (moneyTaken === undefined) throw new Refusal("invalid", m.claims_money_choose(), "moneyTaken");
  if (moneyTaken) {
    const { recorded } = believed(claim);
    for (const { deed } of recorded) parseInput(InPersonPayment, paymentOf(deed));
    return { recorded, reversed: [] };
  }
  if (!may(personOf(caller).role, "books")) throw new Refusal("forbidden", m.claims_money_needs_manager());
  return { recorded: [], reversed: paying.map(({ id }) => id) };
}
