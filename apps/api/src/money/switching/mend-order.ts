import { isDeepStrictEqual } from "node:util";
import { latestMove } from "@hamper/domain/orders/moves";
import { may } from "@hamper/domain/people/roles";
import { Refusal } from "@hamper/domain/refusal";
import { checkWithdrawal, mend, type Past, withdraw } from "@hamper/domain/switching/mend";
import type { Mending } from "@hamper/domain/switching/old-order";
import { m } from "@hamper/messages";
import type { Caller } from "../../identity/access/caller.ts";
import { checkVersion } from "../../orders/life-cycle/check-version.ts";
import { recordChange } from "../../orders/life-cycle/record-change.ts";
import { saveOrder } from "../../orders/life-cycle/save-order.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import { eventsOf } from "../../orders/records/order-events.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { entriesOf } from "../payments/entries-of.ts";
import { setOpeningBalance } from "./opening-balance.ts";
import { claimTicket, lockEntries } from "./tickets.ts";

export function mendOrder(
  installation: Installation,
  caller: Caller,
  id: string,
  { version, ...changes }: Mending,
): Promise<StoredOrder> {
  const { partner, actor } = caller;
  const { paidFils } = changes;
  if (paidFils !== undefined && actor.kind === "person" && !may(actor.role, "books"))
    throw new Refusal("forbidden", m.switch_paid_needs_manager(), "paidFils");

  return installation.db.transaction(async (tx) => {
    await lockEntries(tx, partner.id);
    const before = await lockOrder(tx, partner.id, id);
    checkVersion(before, version);
    const at = installation.now();
    const mended = mend(before, changes, await pastOf(tx, before), {
      services: partner.settings.services,
      now: at,
    });
    let after = before;
    if (!isDeepStrictEqual(mended, before)) {
      const carryKey = await claimTicket(tx, partner.id, mended.ticket, before.id);
      const order = { ...mended, carryKey, createdAt: mended.pickup.finishedAt ?? before.createdAt };
      after = await saveOrder(installation, tx, before, { order, endedAttempts: [] });
      await recordChange(installation, tx, { caller, event: "mend_carry_over", at, before, after });
    }
    return paidFils === undefined ? after : setOpeningBalance(installation, tx, caller, after, paidFils);
  });
}

/** Of a locked order. Its ticket, and its row of a file, can then be entered afresh. A repeat changes nothing. */
export async function withdrawOrder(
  installation: Installation,
  tx: Database,
  caller: Caller,
  locked: StoredOrder,
  note?: string,
): Promise<StoredOrder> {
  const past = await pastOf(tx, locked);
  if (past.isWithdrawn) return locked;
  checkWithdrawal(locked, past);

  const at = installation.now();
  const before = await setOpeningBalance(installation, tx, caller, locked, 0);
  const order = {
    ...withdraw(before, at),
    carryKey: null,
    requestKey: before.importId ? null : before.requestKey,
  };
  const after = await saveOrder(installation, tx, before, { order, endedAttempts: [] });
  await recordChange(installation, tx, { caller, event: "withdraw", at, before, after, note });
  return after;
}

export async function pastOf(tx: Database, order: StoredOrder): Promise<Past> {
  const history = await eventsOf(tx, order);
  return {
    hasMoved: latestMove(history) !== undefined,
    isWithdrawn: history.some(({ event }) => event === "withdraw"),
    ledger: await entriesOf(tx, order),
  };
}
