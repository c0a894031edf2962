import { isErased } from "@hamper/domain/orders/is-erased";
import type { Conflict } from "@hamper/domain/stops/claim-cause";
import { describeTap, noteOf } from "@hamper/domain/stops/tap";
import { m } from "@hamper/messages";
import { recordChange } from "../../orders/life-cycle/record-change.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { flagClaims } from "./flag-claims.ts";
import { keepClaim } from "./keep-claim.ts";
import type { ReceivedTap, TapOutcome } from "./received-tap.ts";
import type { ClaimRow } from "./tables.ts";

/** Keeps a tap that moved nothing as a claim, and says so in the history. `recorded`: its money is in the ledger. */
export async function passToOffice(
  installation: Installation,
  tx: Database,
  received: ReceivedTap,
  open: ClaimRow | undefined,
  { cause, reason, recorded = false }: Conflict & { recorded?: boolean },
): Promise<TapOutcome> {
  const { caller, order, tap, at } = received;
  const { status } = await keepClaim(installation, tx, received, open, { cause, recorded });
  const action = describeTap(tap);
  const said = status === "open" ? m.stops_note_conflict({ action, reason }) : m.stops_note_withdrawn();
  await flagClaims(installation, tx, order, {
    caller,
    event: "note",
    at,
    note: withOwnWords(said, received),
  });
  return status === "open" ? { result: "conflict", reason } : { result: "applied" };
}

/** Of the taps that only repeat the office, a handover alone says more: its bags and its note. */
export async function noteRepeat(
  installation: Installation,
  tx: Database,
  received: ReceivedTap,
): Promise<void> {
  const { caller, order, tap, at } = received;
  if (tap.deed.kind !== "complete") return;
  const note = withOwnWords(m.stops_note_redundant({ action: describeTap(tap) }), received);
  await recordChange(installation, tx, { caller, event: "note", at, before: order, after: order, note });
}

function withOwnWords(said: string, { order, tap }: ReceivedTap): string {
  return [said, !isErased(order) && noteOf(tap.deed)].filter(Boolean).join("\n");
}
