import { formatPhone } from "@hamper/domain/customers/phone";
import { maxListedRows } from "@hamper/domain/importing/limits";
import type { RowOutcome } from "@hamper/domain/importing/outcome";
import {
  describeTechnician,
  type ListedTechnician,
  type TechnicianImportAnswer,
  technicianColumns,
  technicianReader,
} from "@hamper/domain/people/technician-import";
import { m } from "@hamper/messages";
import { and, inArray, sql } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { type ImportKind, readRows } from "../../identity/importing/import-kind.ts";
import { techniciansOf } from "../../identity/people/find-technicians.ts";
import { people } from "../../identity/people/tables.ts";
import { changeTeam } from "../../identity/people/team.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { technicianRow } from "./save-technician.ts";

type TechnicianKind = ImportKind<Pick<TechnicianImportAnswer, "rows" | "refusals">>;

const batchSize = 250;

/** Adds those whose phone no technician has. It never changes one who exists. */
export function technicianImport(installation: Installation, caller: Caller): TechnicianKind {
  return {
    ...technicianColumns(),
    async run(table, { preview, inBatches }): ReturnType<TechnicianKind["run"]> {
      const { values, refused: outcomes } = await readRows(table.rows, technicianReader());
      const added: ListedTechnician[] = [];
      for await (const batch of inBatches(values, batchSize)) {
        const fresh = preview
          ? await newAmong(installation.db, caller.partner.id, batch)
          : await addNew(installation, caller, batch);
        added.push(...fresh);
        outcomes.push(...batch.map((each) => outcomeOf(each, fresh.includes(each))));
      }
      return { outcomes, rows: added.slice(0, maxListedRows), refusals: notAdded(outcomes) };
    },
  };
}

function addNew(
  installation: Installation,
  caller: Caller,
  batch: ListedTechnician[],
): Promise<ListedTechnician[]> {
  const partnerId = caller.partner.id;
  return changeTeam(installation, caller, "technicians", async (tx) => {
    const fresh = await newAmong(tx, partnerId, batch);
    const rows = fresh.map((each) => technicianRow(partnerId, each, installation.now()));
    // As one parameter, which is much cheaper to build and bind than thousands.
    await tx.execute(sql`
      insert into ${people} (partner_id, role, first_name, last_name, phone, active, created_at)
      select * from json_to_recordset(${JSON.stringify(rows)}::text::json) as technicians (
        "partnerId" uuid, role text, "firstName" text, "lastName" text, phone text, active boolean, "createdAt" timestamptz
      )`);
    return fresh;
  });
}

async function newAmong(
  db: Database,
  partnerId: string,
  batch: ListedTechnician[],
): Promise<ListedTechnician[]> {
  const phones = batch.map(({ phone }) => phone);
  const known = await db
    .select({ phone: people.phone })
    .from(people)
    .where(and(techniciansOf(partnerId), inArray(people.phone, phones)));
  const taken = new Set(known.map(({ phone }) => phone));
  return batch.filter(({ phone }) => !taken.has(phone));
}

function outcomeOf(technician: ListedTechnician, isNew: boolean): RowOutcome {
  const { line, phone } = technician;
  return isNew
    ? { line, outcome: "added", text: describeTechnician(technician) }
    : { line, outcome: "present", text: m.import_phone_exists({ phone: formatPhone(phone) }) };
}

function notAdded(outcomes: RowOutcome[]): TechnicianImportAnswer["refusals"] {
  return outcomes
    .filter(({ outcome }) => outcome !== "added")
    .sort((one, other) => one.line - other.line)
    .slice(0, maxListedRows)
    .map(({ line, text }) => ({ line, reason: text }));
}
