import { isErased } from "@hamper/domain/privacy/erase";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { withConflict } from "@hamper/domain/stops/judge-tap";
import { describeTap, noteOf } from "@hamper/domain/stops/tap";
import { m } from "@hamper/messages";
import { recordChange } from "../../orders/life-cycle/record-change.ts";
import { saveOrder } from "../../orders/life-cycle/save-order.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { ReceivedTap } from "./received-tap.ts";

export type Conflict = { order: StoredOrder; leg: LegKind };

/** A driver's tap contradicts the order, which was not yet flagged for that. */
export const tapConflicted = defineEvent<Conflict>("tap conflicted");

/** Keeps what a tap said although it moved nothing. With a `conflict`, the order is flagged and the office told. */
export async function passToOffice(
  installation: Installation,
  tx: Database,
  { caller, order, tap, at }: ReceivedTap,
  conflict?: string | null,
): Promise<void> {
  // Of the taps that only repeat the office, a handover alone says more: its bags and its note.
  if (!conflict && tap.deed.kind !== "complete") return;

  const action = describeTap(tap);
  const said = conflict
    ? m.stops_note_conflict({ action, reason: conflict })
    : m.stops_note_redundant({ action });
  const note = [said, !isErased(order) && noteOf(tap.deed)].filter(Boolean).join("\n");
  const after = conflict
    ? await saveOrder(installation, tx, order, { order: withConflict(order, tap), endedAttempts: [] })
    : order;
  await recordChange(installation, tx, { caller, event: "note", at, before: order, after, note });

  if (conflict && !order.flags.includes("driver_conflict")) {
    await publish(installation, tx, tapConflicted, { order, leg: tap.leg });
  }
}
