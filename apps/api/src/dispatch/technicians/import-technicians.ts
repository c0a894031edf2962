import { readTechnicianList } from "@hamper/domain/people/technician-import";
import type { TechnicianList } from "@hamper/domain/people/technician-import-answer";
import { sql } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { techniciansOf } from "../../identity/people/find-technicians.ts";
import { people } from "../../identity/people/tables.ts";
import { changeTeam } from "../../identity/people/team.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { technicianRow } from "./save-technician.ts";

/** Adds every good row, and reports the others. */
export function importTechnicians(
  installation: Installation,
  caller: Caller,
  csv: string,
): Promise<TechnicianList> {
  const partnerId = caller.partner.id;
  return changeTeam(installation, caller, "technicians", async (tx) => {
    const list = await previewImport(tx, partnerId, csv);
    const rows = list.rows.map((row) => technicianRow(partnerId, row, installation.now()));
    // As one parameter: building and binding 35,000 would keep the thread from every other request.
    await tx.execute(sql`
      insert into ${people} (partner_id, role, first_name, last_name, phone, active, created_at)
      select * from json_to_recordset(${JSON.stringify(rows)}::text::json) as technicians (
        "partnerId" uuid, role text, "firstName" text, "lastName" text, phone text, active boolean, "createdAt" timestamptz
      )`);
    return list;
  });
}

export async function previewImport(db: Database, partnerId: string, csv: string): Promise<TechnicianList> {
  const known = await db.select({ phone: people.phone }).from(people).where(techniciansOf(partnerId));
  return readTechnicianList(
    csv,
    known.flatMap(({ phone }) => phone ?? []),
  );
}
