import { balanceDueFils } from "@hamper/domain/orders/balance";
import { postToLedger } from "@hamper/domain/orders/post-to-ledger";
import { checkMethodFits } from "@hamper/domain/payments/channel-method";
import { mistakenPayment } from "@hamper/domain/payments/correction";
import type { PaymentMethod } from "@hamper/domain/payments/methods";
import type { EntryMark, Posting } from "@hamper/domain/payments/payment";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { Caller } from "../../identity/access/caller.ts";
import { actorColumns } from "../../identity/people/actor-columns.ts";
import { recordChange } from "../../orders/life-cycle/record-change.ts";
import { saveOrder } from "../../orders/life-cycle/save-order.ts";
import { belongingOf } from "../../orders/records/belonging.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { addEntry, type EntryRow, inPlaceOf, isReturn, keyUsed } from "./add-entry.ts";
import { entriesOf } from "./entries-of.ts";

export type KeyedPosting = Posting & {
  key: string;
  /** Two people who record the same money have different keys, but saw the same balance. */
  expectedBalanceFils?: number;
  note?: string;
  at?: Date;
  mark?: EntryMark;
  atTheDoor?: true;
  /** It replaces an entry that was recorded on another order, and is credited to whoever recorded that. */
  moved?: { entry: EntryRow; reference: string };
};

export type ReceivedPayment = {
  order: StoredOrder;
  amountFils: number;
  method: PaymentMethod;
  mark?: EntryMark;
};

export const paymentReceived = defineEvent<ReceivedPayment>("payment received");

/** Posts a payment, a refund or a credit to an order that the transaction has locked. A key counts once. */
export async function recordPayment(
  installation: Installation,
  tx: Database,
  caller: Caller,
  before: StoredOrder,
  {
    key,
    expectedBalanceFils,
    note,
    mark: given,
    atTheDoor,
    moved,
    at = installation.now(),
    ...posting
  }: KeyedPosting,
): Promise<StoredOrder> {
  const { kind, amountFils } = posting;
  const method = "method" in posting ? posting.method : null;
  checkMethodFits(before, method);
  const ledger = await entriesOf(tx, before);
  const earlier = ledger.find((entry) => entry.key === key);
  if (earlier?.kind === kind && earlier.method === method && earlier.amountFils === amountFils) return before;
  if (earlier) throw keyUsed(caller.actor.kind);
  if (expectedBalanceFils !== undefined && expectedBalanceFils !== balanceDueFils(before))
    throw new Refusal("stale_version", m.stale_version());

  const { order, entries } = postToLedger(before, ledger, posting);
  const isMistake = posting.kind === "refund" && posting.stillOwed && !given && !moved;
  const mark = isMistake ? "mistake" : given;
  const mistake = isMistake ? mistakenPayment(ledger, { kind, method, amountFils }) : moved?.entry;
  const recorder = mistake ? inPlaceOf(mistake) : { ...actorColumns(caller.actor), at };
  const origin = { ...belongingOf(before), ...recorder, key, practice: before.practice };
  for (const entry of entries) {
    // The credit that goes with a test refund is no test: it has lowered the bill, with a credit note.
    const marked = { ...entry, ...origin, mark: entry.method && mark };
    await addEntry(installation, tx, marked, [{ orderId: before.id, amountFils: entry.amountFils }]);
  }

  const after = await saveOrder(installation, tx, before, { order, endedAttempts: [] });
  const details = {
    amountFils,
    method: method ?? undefined,
    mark,
    atTheDoor,
    movedFrom: moved?.reference,
    returned: isReturn({ key }) || undefined,
  };
  await recordChange(installation, tx, { caller, event: kind, at, before, after, details, note });
  if (posting.kind === "payment" && method !== "opening_balance") {
    await publish(installation, tx, paymentReceived, {
      order: after,
      amountFils,
      method: posting.method,
      mark,
    });
  }
  return after;
}
