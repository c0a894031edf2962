import type { FileReading, ImportAnswer } from "./answer.ts";
import type { ImportColumn } from "./columns.ts";
import type { Layout } from "./lay-out.ts";
import { maxListedRows } from "./limits.ts";
import type { RowOutcome } from "./outcome.ts";
import { excerpt } from "./sheet.ts";
import type { DateOrder } from "./written-date.ts";

export function summarise(all: RowOutcome[]): Pick<ImportAnswer, "counts" | "outcomes"> {
  const counts = { added: 0, changed: 0, present: 0, skipped: 0, refused: 0 };
  const outcomes = all
    .toSorted((one, other) => one.line - other.line)
    .filter(({ outcome }) => ++counts[outcome] <= maxListedRows);
  return { counts, outcomes };
}

export function describeReading(layout: Layout, columns: ImportColumn[], dates?: DateOrder): FileReading {
  return {
    sheets: layout.sheets,
    sheet: layout.sheet ?? null,
    topRows: layout.topRows,
    header: layout.header?.line ?? 0,
    columns: layout.mapping.map((key, position) => ({
      heading: excerpt(layout.header?.cells[position] ?? "", 60),
      samples: layout.samples[position] ?? [],
      key,
    })),
    choices: columns.map(({ key, label }) => ({ key, label })),
    doubtfulDate: layout.dates.doubtful?.text ?? null,
    dates: dates ?? null,
  };
}
