import * as v from "valibot";
import { RowOutcome } from "./outcome.ts";
import { dateOrders } from "./written-date.ts";

/** How the file was read. Each part can be chosen instead, in the query. */
export const FileReading = v.object({
  /** Empty for a text file. */
  sheets: v.array(v.string()),
  sheet: v.nullable(v.string()),
  /** The rows that could be the header. */
  topRows: v.array(v.object({ line: v.number(), text: v.string() })),
  /** The header's line, or 0. */
  header: v.number(),
  columns: v.array(
    v.object({ heading: v.string(), samples: v.array(v.string()), key: v.nullable(v.string()) }),
  ),
  choices: v.array(v.object({ key: v.string(), label: v.string() })),
  /** A date that could be read two ways, if the file has one. */
  doubtfulDate: v.nullable(v.string()),
  dates: v.nullable(v.picklist(dateOrders)),
});
export type FileReading = v.InferOutput<typeof FileReading>;

/** The answer of every import. A kind may add fields of its own. */
export const ImportAnswer = v.object({
  preview: v.boolean(),
  counts: v.object({
    added: v.number(),
    changed: v.number(),
    present: v.number(),
    skipped: v.number(),
    refused: v.number(),
  }),
  /** By line, to 5,000 of each outcome. */
  outcomes: v.array(RowOutcome),
  file: FileReading,
  /** What must be chosen before any row can be read. */
  question: v.nullable(v.string()),
  /** What deserves a look, but stops nothing. */
  warnings: v.array(v.string()),
  refusedCsv: v.optional(v.string()),
});
export type ImportAnswer = v.InferOutput<typeof ImportAnswer>;

export const ImportProgress = v.object({ done: v.number(), total: v.number() });
export type ImportProgress = v.InferOutput<typeof ImportProgress>;
