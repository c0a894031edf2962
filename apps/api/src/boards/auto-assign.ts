import { chooseTechnician } from "@hamper/domain/boards/choose-technician";
import { type LegKind, legLabels } from "@hamper/domain/orders/leg";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { type Database, takeTurn } from "../database/database.ts";
import type { Caller } from "../http/caller.ts";
import type { Installation } from "../installation.ts";
import { applyAction } from "../orders/change-order.ts";
import type { StoredOrder } from "../orders/stored-order.ts";
import { findWorkloads } from "./find-workloads.ts";

/** Gives a technician to those of a locked order's legs that have none, and says who drives each. */
export async function autoAssign(
  installation: Installation,
  tx: Database,
  caller: Caller,
  locked: StoredOrder,
  kinds: readonly LegKind[],
): Promise<string> {
  // Two people pressing Auto-assign at once must not both find the same technician idle.
  await takeTurn(tx, `auto-assign ${locked.partnerId}`);
  let order = locked;
  for (const leg of kinds.filter((kind) => !locked[kind].technicianId)) {
    const technician = chooseTechnician(await findWorkloads(tx, order.partnerId, order[leg]));
    if (!technician) throw new Refusal("conflict", m.bulk_no_technicians());
    order = await applyAction(installation, tx, caller, order, {
      action: "assign",
      leg,
      technicianId: technician.id,
    });
  }
  return kinds
    .map((leg) => m.bulk_assigned_to({ leg: legLabels[leg](), name: order.technicianNames[leg] ?? "" }))
    .join(" · ");
}
