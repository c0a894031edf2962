import { fullName } from "@hamper/domain/customers/full-name";
import { mergeChanges, type WithWas } from "@hamper/domain/merging/changes";
import {
  type ChangedTechnician,
  type NewTechnician,
  type Technician,
  TechnicianChanges,
} from "@hamper/domain/people/technician";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { retireSignInsOf } from "../../identity/accounts/leavers.ts";
import { endSignInsOf } from "../../identity/accounts/sign-ins.ts";
import { findTechnician, listTechnicians } from "../../identity/people/find-technicians.ts";
import { people } from "../../identity/people/tables.ts";
import { changeTeam } from "../../identity/people/team.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { forgetPosition } from "../positions/positions.ts";
import { deactivateTechnician } from "./deactivate-technician.ts";

export function addTechnician(
  installation: Installation,
  caller: Caller,
  technician: NewTechnician,
): Promise<Technician> {
  const partnerId = caller.partner.id;
  return changeTeam(installation, caller, "technicians", async (tx) => {
    await checkPhoneFree(tx, partnerId, technician.phone);
    const row = technicianRow(partnerId, technician, installation.now());
    const { id } = await tx.insert(people).values(row).returning().then(onlyRow);
    return listTechnicians(tx, partnerId, eq(people.id, id)).then(onlyRow);
  });
}

export function changeTechnician(
  installation: Installation,
  caller: Caller,
  id: string,
  request: WithWas<TechnicianChanges>,
): Promise<ChangedTechnician> {
  const partnerId = caller.partner.id;
  return changeTeam(installation, caller, "technicians", async (tx) => {
    const before = await findTechnician(tx, partnerId, id);
    const { name, phone, active } = mergeChanges(
      TechnicianChanges,
      { ...before, name: fullName(before) },
      request,
    );
    if (phone && phone !== before.phone) await checkPhoneFree(tx, partnerId, phone);

    const stops =
      active === false
        ? await deactivateTechnician(installation, tx, caller, id)
        : { stopsFreed: 0, stopsUnderWay: 0 };
    if (active === false && before.active) {
      await retireSignInsOf(tx, id, installation.now());
      await forgetPosition(installation, tx, { personId: id });
    }
    if (active && !before.active) await endSignInsOf(tx, id);
    await tx
      .update(people)
      .set({ ...(name && wholeName(name)), phone, active: active ?? before.active })
      .where(eq(people.id, id));

    // Orders show their technician's name.
    if (name) await announce(tx, { partnerId, topic: "orders" });
    return { ...(await listTechnicians(tx, partnerId, eq(people.id, id)).then(onlyRow)), ...stops };
  });
}

export function technicianRow(
  partnerId: string,
  { name, phone, active }: NewTechnician & { active?: boolean },
  now: Date,
): typeof people.$inferInsert {
  return { partnerId, role: "technician", ...wholeName(name), phone, active, createdAt: now };
}

/** A technician's name is never split: the first space in "عبد الله" or "Abu Bakr" is inside the first name. */
function wholeName(name: string): { firstName: string; lastName: string } {
  return { firstName: name, lastName: "" };
}

async function checkPhoneFree(tx: Database, partnerId: string, phone: string): Promise<void> {
  const [holder] = await listTechnicians(tx, partnerId, eq(people.phone, phone));
  if (!holder) return;
  const explain = holder.active ? m.technicians_phone_taken : m.technicians_phone_taken_inactive;
  throw new Refusal("conflict", explain({ name: holder.name }), "phone");
}
