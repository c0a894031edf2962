import * as v from "valibot";

/**
 * A backup is gzipped JSON, one value to a line: this heading, every row, the waiting jobs, and an end mark.
 * `migrations` says which shape the rows have, so that a later release can load them and then migrate them.
 */
export const Heading = v.object({
  format: v.literal("hamper-backup"),
  version: v.number(),
  migrations: v.pipe(v.number(), v.integer(), v.minValue(1)),
  madeAt: v.pipe(v.string(), v.isoTimestamp()),
});
export type Heading = v.InferOutput<typeof Heading>;

export const formatVersion = 1;

const Row = v.record(v.string(), v.unknown());
export type Row = v.InferOutput<typeof Row>;

export const Entry = v.union([
  v.object({ table: v.string(), row: Row }),
  v.object({ job: v.string(), data: Row, startAfter: v.string() }),
  v.object({ end: v.literal(true) }),
]);
export type Entry = v.InferOutput<typeof Entry>;
