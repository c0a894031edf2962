import * as v from "valibot";
import { Refusal } from "../refusal.ts";

/** "present" is a row that is there already. "skipped" is one that needs no mending but is not wanted, such as a total. */
export const outcomes = ["refused", "added", "changed", "present", "skipped"] as const;
export type Outcome = (typeof outcomes)[number];

/** What a row did, or in a preview would do. `text` describes the row, or gives the reason for refusing it. */
export const RowOutcome = v.object({ line: v.number(), outcome: v.picklist(outcomes), text: v.string() });
export type RowOutcome = v.InferOutput<typeof RowOutcome>;

/** The outcome of a row whose reading or saving threw. Anything but a `Refusal` is thrown on. */
export function refusedRow(line: number, error: unknown): RowOutcome {
  if (error instanceof Refusal) return { line, outcome: "refused", text: error.message };
  throw error;
}
