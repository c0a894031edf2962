import { m } from "@hamper/messages";
import { formatNumber } from "../language/format-number.ts";
import { Refusal } from "../refusal.ts";
import type { FileProblem } from "./file-problem.ts";
import { maxImportColumns, maxImportMegabytes, maxImportRows } from "./limits.ts";

const refusals: Record<FileProblem, (line: number) => Refusal> = {
  empty: () => new Refusal("invalid", m.import_empty()),
  too_large: () => new Refusal("too_large", m.import_too_large({ megabytes: maxImportMegabytes })),
  too_many_rows: () =>
    new Refusal("too_large", m.import_too_many_rows({ limit: formatNumber(maxImportRows) })),
  too_many_columns: () => new Refusal("too_large", m.import_too_many_columns({ limit: maxImportColumns })),
  too_slow: () => new Refusal("too_large", m.import_too_slow()),
  not_text: () => new Refusal("invalid", m.import_not_text(), "encoding"),
  stray_quote: (line) => new Refusal("invalid", m.import_stray_quote({ line })),
  no_such_sheet: () => new Refusal("invalid", m.import_no_such_sheet(), "sheet"),
  no_such_line: (line) => new Refusal("invalid", m.import_no_such_line({ line }), "header"),
  old_or_locked: () => new Refusal("unsupported_media_type", m.import_old_or_locked()),
  other_spreadsheet: () => new Refusal("unsupported_media_type", m.import_other_spreadsheet()),
  pdf: () => new Refusal("unsupported_media_type", m.import_pdf()),
  damaged: () => new Refusal("invalid", m.import_damaged()),
};

export function fileRefusal(problem: FileProblem, line = 0): Refusal {
  return refusals[problem](line);
}
