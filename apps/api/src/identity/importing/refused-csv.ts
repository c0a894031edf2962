import { byteOrderMark, csvLines } from "@hamper/domain/csv";
import type { ImportColumn } from "@hamper/domain/importing/columns";
import type { LaidOut } from "@hamper/domain/importing/lay-out";
import type { RowOutcome } from "@hamper/domain/importing/outcome";
import { m } from "@hamper/messages";
import { giveWay } from "../../platform/database/give-way.ts";

/** The refused rows as a file to mend and import again. Columns are headed as they were mapped. */
export async function refusedCsv(
  { layout, rows }: LaidOut,
  columns: ImportColumn[],
  outcomes: RowOutcome[],
): Promise<string> {
  const reasons = new Map(
    outcomes.filter(({ outcome }) => outcome === "refused").map(({ line, text }) => [line, text]),
  );
  const headings = (layout.header?.cells ?? layout.mapping.map(() => "")).map((heading, position) => {
    const key = layout.mapping[position];
    const isOnlyOne = layout.mapping.indexOf(key ?? null) === layout.mapping.lastIndexOf(key ?? null);
    return (isOnlyOne && columns.find((column) => column.key === key)?.label) || heading;
  });
  let csv = byteOrderMark + csvLines([[m.import_problem_heading(), ...headings]]);
  for (const { line, cells } of rows) {
    const reason = reasons.get(line);
    if (!reason) continue;
    await giveWay();
    csv += csvLines([[m.import_line_problem({ line, reason }), ...cells]]);
  }
  return csv;
}
