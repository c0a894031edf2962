import { correctLedger, creditOf, postingFor } from "@hamper/domain/orders/correct-ledger";
import { referenceOf } from "@hamper/domain/orders/order";
import { checkMethodFits, checkSameChannel } from "@hamper/domain/payments/channel-method";
import { type CorrectionRequest, successorOf } from "@hamper/domain/payments/correction";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { Caller } from "../../identity/access/caller.ts";
import { recordChange } from "../../orders/life-cycle/record-change.ts";
import { saveOrder } from "../../orders/life-cycle/save-order.ts";
import { belongingOf } from "../../orders/records/belonging.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { addEntry, type EntryRow, inPlaceOf } from "./add-entry.ts";
import { entriesOf } from "./entries-of.ts";
import { recordPayment } from "./record-payment.ts";
import { checkRepeat, reversalKey } from "./repeated-correction.ts";

/** `rightOrder` is where the entry belonged, if that is another order. The transaction has locked it too. */
type Correction = Omit<CorrectionRequest, "orderId" | "note"> & {
  note?: string;
  at?: Date;
  rightOrder?: StoredOrder;
};

/** Corrects an entry of a locked order, against the person and the day that recorded it. A key counts once. */
export async function correctEntry(
  installation: Installation,
  tx: Database,
  caller: Caller,
  before: StoredOrder,
  { key, entryId, note, rightOrder, at = installation.now(), ...truth }: Correction,
): Promise<StoredOrder> {
  const ledger = await entriesOf(tx, before);
  const mistake = ledger.find(({ id }) => id === entryId);
  if (!mistake) throw new Refusal("not_found", m.correction_unknown_entry(), "entryId");
  if (rightOrder?.practice && !before.practice)
    throw new Refusal("conflict", m.practice_takes_no_money(), "orderId");
  const hadCredit = creditOf(mistake, ledger) !== undefined;
  const posting = postingFor(mistake, { ...truth, stillOwed: truth.stillOwed ?? !hadCredit });
  if (ledger.some((entry) => entry.key === reversalKey(key))) {
    const repeat = { key, mistake, posting, ledger, landedOn: rightOrder ?? before };
    await checkRepeat(tx, caller, repeat);
    return before;
  }

  if (rightOrder && posting && "method" in posting) checkSameChannel(before, rightOrder, posting.method);
  const here = rightOrder ? { amountFils: 0 } : truth;
  const { order, reversals, replacements } = correctLedger(before, ledger, mistake, here);
  checkMethodFits(before, replacements[0]?.method);
  if (!rightOrder && isUnchanged(reversals, replacements))
    throw new Refusal("invalid", m.correction_changes_nothing(), "amountFils");

  const origin = { ...belongingOf(before), ...inPlaceOf(mistake), practice: before.practice };
  for (const entry of [
    ...reversals.map((reversal) => ({ ...reversal, mark: "reversal" as const, key: reversalKey(key) })),
    ...replacements.map((replacement) => ({ ...replacement, key, mark: replacement.method && mistake.mark })),
  ])
    await addEntry(installation, tx, { ...origin, ...entry }, [
      { orderId: before.id, amountFils: entry.amountFils },
    ]);

  const after = await saveOrder(installation, tx, before, { order, endedAttempts: [] });
  const details = {
    mistake: { kind: mistake.kind, amountFils: mistake.amountFils, method: mistake.method },
    amountFils: posting?.amountFils ?? 0,
    method: posting && "method" in posting ? posting.method : undefined,
    movedTo: posting && rightOrder && referenceOf(rightOrder.number),
  };
  await recordChange(installation, tx, { caller, event: "correct_entry", at, before, after, details, note });
  if (posting && rightOrder) {
    const moved = { entry: mistake, reference: referenceOf(before.number) };
    await recordPayment(installation, tx, caller, rightOrder, { ...posting, key, note, at, moved });
  }
  return after;
}

/** Takes off a locked order whatever stands of the payment that was recorded under `paymentKey`, if anything does. */
export async function reversePayment(
  installation: Installation,
  tx: Database,
  caller: Caller,
  order: StoredOrder,
  { paymentKey, ...correction }: { paymentKey: string; key: string; note?: string; at?: Date },
): Promise<StoredOrder> {
  const ledger = await entriesOf(tx, order);
  const recorded = ledger.find(({ key, kind }) => key === paymentKey && kind === "payment");
  const standing = recorded && successorOf(recorded, ledger);
  if (!standing) return order;
  return correctEntry(installation, tx, caller, order, {
    ...correction,
    entryId: standing.id,
    amountFils: 0,
  });
}

type Sum = Pick<EntryRow, "method" | "amountFils">;

function isUnchanged(reversals: Sum[], replacements: Sum[]): boolean {
  const figures = (entries: Sum[]): string =>
    entries.map(({ method, amountFils }) => `${method} ${amountFils}`).join();
  return figures(reversals) === figures(replacements);
}
