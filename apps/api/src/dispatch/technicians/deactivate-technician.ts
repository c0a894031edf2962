import type { ChangedTechnician } from "@hamper/domain/people/technician";
import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import { and, eq, isNull, type SQL } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { endLinksFor } from "../../identity/accounts/access-links.ts";
import { people } from "../../identity/people/tables.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import { legs } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";

export async function deactivateTechnician(
  installation: Installation,
  tx: Database,
  caller: Caller,
  id: string,
): Promise<Pick<ChangedTechnician, "stopsFreed" | "stopsUnderWay">> {
  await endLinksFor(tx, id);
  // An assignment locks its order and then its technician, so we keep to that sequence.
  // The second round frees whatever was assigned during the first.
  const freedFirst = await freeUnstartedLegs(installation, tx, caller, id);
  await tx.update(people).set({ active: false }).where(eq(people.id, id));
  const freedLate = await freeUnstartedLegs(installation, tx, caller, id);

  return { stopsFreed: freedFirst + freedLate, stopsUnderWay: await tx.$count(legs, openLegsOf(caller, id)) };
}

async function freeUnstartedLegs(
  installation: Installation,
  tx: Database,
  caller: Caller,
  technicianId: string,
): Promise<number> {
  const held = await tx
    .selectDistinct({ orderId: legs.orderId })
    .from(legs)
    .where(and(openLegsOf(caller, technicianId), isNull(legs.startedAt)))
    .orderBy(legs.orderId);

  let freed = 0;
  for (const { orderId } of held) {
    let order = await lockOrder(tx, caller.partner.id, orderId);
    for (const leg of legKinds) {
      if (order[leg].technicianId !== technicianId || order[leg].startedAt || order[leg].outcome) continue;
      const note = m.technicians_freed_note();
      order = await applyAction(installation, tx, caller, order, {
        action: "assign",
        leg,
        technicianId: null,
        note,
      });
      freed += 1;
    }
  }
  return freed;
}

function openLegsOf({ partner }: Caller, technicianId: string): SQL | undefined {
  return and(eq(legs.partnerId, partner.id), isNull(legs.outcome), eq(legs.technicianId, technicianId));
}
