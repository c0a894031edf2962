import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";

const numbered = (...words: string[]): string[] =>
  words.flatMap((word) => [word, `${word} no`, `${word} num`, `${word} number`]);

/** What people call each column. Where a file has several, the earliest here that is filled in wins. */
const headings = {
  fullName: ["full name", "technician name", "driver name", "employee name", "staff name", "الاسم الكامل"],
  // Beside a surname, a plain "Name" is the first name.
  firstName: ["first name", "given name", "forename", "الاسم الأول", "name", "الاسم", "technician", "driver"],
  lastName: ["last name", "surname", "family name", "اسم العائلة"],
  phone: [
    ...numbered(
      "mobile",
      "mobile phone",
      "mob",
      "cell",
      "cell phone",
      "phone",
      "telephone",
      "tel",
      "whatsapp",
    ),
    ...["contact no", "contact number", "الجوال", "رقم الجوال", "الهاتف", "رقم الهاتف"],
  ],
  status: [
    ...["", "technician", "driver", "employee", "employment", "staff"].map((whose) => `${whose} status`),
    ...["active", "is active", "active/inactive", "enabled", "الحالة"],
  ],
};

export type Column = keyof typeof headings;

export function isHeader(cells: string[]): boolean {
  const has = (column: Column): boolean => positionsOf(column, cells).length > 0;
  return has("phone") && (has("fullName") || has("firstName"));
}

/** Returns a function that picks one column's text out of a row. */
export function columnReader(header: string[]): (cells: string[], column: Column) => string {
  const known = Object.values(headings).flat().map(headingKey);
  const keys = header.map(headingKey);
  const repeated = known.find((key) => keys.indexOf(key) !== keys.lastIndexOf(key));
  if (repeated) {
    throw new Refusal(
      "invalid",
      m.import_heading_repeated({ heading: header[keys.indexOf(repeated)] ?? repeated }),
    );
  }
  const positions = new Map(
    Object.keys(headings).map((column) => [column, positionsOf(column as Column, header)]),
  );
  return (cells, column) =>
    positions
      .get(column)
      ?.map((position) => cells[position])
      .find(Boolean) ?? "";
}

function positionsOf(column: Column, header: string[]): number[] {
  const keys = header.map(headingKey);
  return headings[column]
    .map((heading) => keys.indexOf(headingKey(heading)))
    .filter((position) => position >= 0);
}

/** "Phone No.", "PHONE_NO" and "Phone no (UAE)" are one heading. */
function headingKey(heading: string): string {
  return heading
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}\p{N}]/gu, "");
}
