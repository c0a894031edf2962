import { fieldChanges } from "@hamper/domain/orders/field-changes";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { orderEdits } from "../records/tables.ts";
import type { RecordedChange } from "./record-change.ts";

/** Keeps, for the history, which fields a form changed and what they were. */
export async function keepEdit(
  _installation: Installation,
  tx: Database,
  { event, eventId, before, after }: RecordedChange,
): Promise<void> {
  if (!before || !["edit", "itemise", "reschedule", "mend_carry_over"].includes(event)) return;
  const changes = fieldChanges(before, after);
  const earlierCustomerId = before.customerId === after.customerId ? null : before.customerId;
  if (changes.length > 0) await tx.insert(orderEdits).values({ eventId, changes, earlierCustomerId });
}
