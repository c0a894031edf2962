import { readTechnicianList } from "@hamper/domain/people/technician-import";
import type { TechnicianList } from "@hamper/domain/people/technician-import-answer";
import type { Database } from "../database/database.ts";
import type { Caller } from "../http/caller.ts";
import type { Installation } from "../installation.ts";
import { techniciansOf } from "./find-technicians.ts";
import { technicianRow } from "./save-technician.ts";
import { people } from "./tables.ts";
import { changeTeam } from "./team.ts";

/** One statement can carry only so many parameters. */
const rowsPerInsert = 1000;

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
    for (let start = 0; start < rows.length; start += rowsPerInsert) {
      await tx.insert(people).values(rows.slice(start, start + rowsPerInsert));
    }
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
