import { m } from "@hamper/messages";
import { formatPhone, readPhone } from "../customers/phone.ts";
import { plainDigits } from "../input/digits.ts";
import { maxNameLength } from "../input/fields.ts";
import type { ImportRow, TechnicianList } from "./technician-import-answer.ts";
import { type Column, columnReader } from "./technician-import-columns.ts";
import { readSheet } from "./technician-import-sheet.ts";

type Reading = Omit<ImportRow, "line"> | { reason: string };

/**
 * Reads a CSV into the technicians to add and the rows to mend. Nobody whose phone is in `existingPhones`
 * (E.164) or on an earlier row is added. A file that cannot be read at all throws a `Refusal`.
 */
export function readTechnicianList(csv: string, existingPhones: Iterable<string>): TechnicianList {
  const { separator, header, rows } = readSheet(csv);
  const cellOf = columnReader(header);
  const taken = new Map(
    [...existingPhones].map((phone) => [phone, m.import_phone_exists({ phone: formatPhone(phone) })]),
  );
  const list: TechnicianList = { rows: [], refusals: [] };

  for (const { line, cells } of rows) {
    const reading = cells.slice(header.length).some(Boolean)
      ? { reason: m.import_extra_cells({ separator }) }
      : readTechnician((column) => cellOf(cells, column), taken);
    if ("reason" in reading) {
      list.refusals.push({ line, ...reading });
    } else {
      list.rows.push({ line, ...reading });
      taken.set(reading.phone, m.import_phone_repeated({ phone: formatPhone(reading.phone), line }));
    }
  }
  return list;
}

/** `taken` says, for each phone that cannot be used, why. */
function readTechnician(cell: (column: Column) => string, taken: Map<string, string>): Reading {
  const name = cell("fullName") || `${cell("firstName")} ${cell("lastName")}`.trim();
  if (!name) return { reason: m.import_name_missing() };
  if (name.length > maxNameLength) return { reason: m.import_name_too_long({ limit: maxNameLength }) };

  // A column of numbers may have been saved with decimals.
  const phone = readPhone(cell("phone").replace(/[.,]0{1,2}$/, ""));
  if (!phone) return { reason: whyNotAPhone(cell("phone")) };

  const active = readActive(cell("status"));
  if (active === null) return { reason: m.import_status_unknown({ text: excerpt(cell("status")) }) };
  const reason = taken.get(phone);
  return reason ? { reason } : { name, phone, active };
}

function whyNotAPhone(typed: string): string {
  if (!typed) return m.import_phone_missing();
  const text = excerpt(typed);
  return /^\d([.,]\d+)?e\+?\d+$/i.test(typed)
    ? m.import_phone_shortened({ text })
    : m.import_phone_invalid({ text });
}

function readActive(typed: string): boolean | null {
  const status = plainDigits(typed).replace(/\b\.$/, "");
  if (/^(|active|yes|y|true|1|نشط|نعم)$/i.test(status)) return true;
  return /^((in|not)[ -]?active|no|n|false|0|غير نشط|لا)$/i.test(status) ? false : null;
}

function excerpt(text: string): string {
  return text.replace(/^(.{40}).+$/u, "$1…");
}
