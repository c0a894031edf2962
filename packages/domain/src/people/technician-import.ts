import { m } from "@hamper/messages";
import * as v from "valibot";
import { formatPhone } from "../customers/phone.ts";
import { ImportAnswer } from "../importing/answer.ts";
import { choiceCell, noWords, phoneCell, textCell, yesWords } from "../importing/cells.ts";
import { type ImportColumns, phoneHeadings } from "../importing/columns.ts";
import type { ImportRow } from "../importing/table.ts";
import { maxNameLength } from "../input/fields.ts";
import { Refusal } from "../refusal.ts";

/** `phone` is E.164. */
const ListedTechnician = v.object({
  line: v.number(),
  name: v.string(),
  phone: v.string(),
  active: v.boolean(),
});
export type ListedTechnician = v.InferOutput<typeof ListedTechnician>;

/** `rows` were added, or in a preview would be, and `refusals` are all the others. Each lists the first 5,000. */
export const TechnicianImportAnswer = v.object({
  ...ImportAnswer.entries,
  rows: v.array(ListedTechnician),
  refusals: v.array(v.object({ line: v.number(), reason: v.string() })),
});
export type TechnicianImportAnswer = v.InferOutput<typeof TechnicianImportAnswer>;

const headings = {
  // Beside a surname, a plain "Name" is the first name.
  name: ["first name", "given name", "forename", "الاسم الأول", "name", "الاسم", "technician", "driver"],
  fullName: [
    ...["full", "technician", "driver", "employee", "staff"].map((whose) => `${whose} name`),
    ...["الاسم الكامل", "اسم المندوب", "اسم السائق", "اسم الموظف"],
  ],
  lastName: ["last name", "surname", "family name", "اسم العائلة"],
  status: [
    ...["", "technician", "driver", "employee", "employment", "staff"].map((whose) => `${whose} status`),
    ...["active", "is active", "active/inactive", "enabled", "الحالة"],
  ],
};

export function technicianColumns(): ImportColumns {
  return {
    columns: [
      { key: "name", label: m.import_column_name(), headings: headings.name },
      { key: "lastName", label: m.import_column_last_name(), headings: headings.lastName },
      { key: "fullName", label: m.import_column_full_name(), headings: headings.fullName },
      { key: "phone", label: m.import_column_phone(), headings: phoneHeadings },
      { key: "status", label: m.import_column_status(), headings: headings.status },
    ],
    needs: [["name", "fullName"], ["phone"]],
  };
}

const nameCell = textCell(maxNameLength);

const statusCell = choiceCell(
  [
    [true, ["active", "نشط", ...yesWords]],
    [false, ["inactive", "not active", "غير نشط", ...noWords]],
  ],
  m.import_status_unknown,
);

/** Reads one file's rows, in order. It refuses a phone that an earlier row had. */
export function technicianReader(): (row: ImportRow) => ListedTechnician {
  const lines = new Map<string, number>();
  return (row) => {
    const name = row.read("fullName", nameCell) ?? joinedName(row);
    const phone = row.need("phone", phoneCell);
    const active = row.read("status", statusCell) ?? true;
    const line = lines.get(phone);
    if (line) throw new Refusal("invalid", m.import_phone_repeated({ phone: formatPhone(phone), line }));
    lines.set(phone, row.line);
    return { line: row.line, name, phone, active };
  };
}

function joinedName(row: ImportRow): string {
  const last = row.read("lastName", nameCell);
  if (!last) return row.need("name", nameCell);
  return row.read("name", (first, context) => nameCell(`${first} ${last}`, context)) ?? last;
}

export function describeTechnician({ name, phone, active }: ListedTechnician): string {
  // Isolated, so that the number runs left to right beside an Arabic name.
  return [name, `\u2066${formatPhone(phone)}\u2069`, ...(active ? [] : [m.users_inactive()])].join(" · ");
}
