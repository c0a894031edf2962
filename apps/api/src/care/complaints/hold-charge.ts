import { saveHold } from "../../money/cards/charge-holds.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { ComplaintRow } from "./tables.ts";

/** While a customer says that their delivery never came, their saved card waits for the office. */
export async function holdCharge(
  { now }: Installation,
  tx: Database,
  { complaint: { id, partnerId, orderId, reason, status } }: { complaint: ComplaintRow },
): Promise<void> {
  if (reason !== "not_received") return;
  await saveHold(tx, { complaintId: id, partnerId, orderId, releasedAt: status === "open" ? null : now() });
}
