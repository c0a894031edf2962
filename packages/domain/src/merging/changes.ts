import { m } from "@hamper/messages";
import * as v from "valibot";
import { parseInput } from "../input/parse-input.ts";
import { ClashRefusal } from "../refusal.ts";
import { merge } from "./merge.ts";
import { isSame, type Parts } from "./same.ts";

/** It is only compared, never stored, so a value that today's rules would refuse may stand in it. */
export const Was = v.pipe(
  v.record(v.string(), v.unknown()),
  v.description(
    "The fields that you are changing, as you read them. Other people's changes since are kept, and one to the same field is 409 field_clash.",
  ),
);

export type WithWas<Changes> = Changes & { was?: Parts };

/** The body of a route that changes some fields of a record. */
export function withWas<Entries extends v.ObjectEntries>({
  entries,
}: {
  entries: Entries;
}): v.StrictObjectSchema<Entries & { was: v.OptionalSchema<typeof Was, undefined> }, undefined> {
  return v.strictObject({ ...entries, was: v.optional(Was) });
}

/** The fields of `values` that differ from `was`. */
export function changedFields<Values extends object>(values: Values, was: Values): Partial<Values> {
  const changed = Object.entries(values).filter(([key, value]) => !isSame(value, (was as Parts)[key]));
  return Object.fromEntries(changed) as Partial<Values>;
}

/** What a form sends: the fields that were changed, with what they were. */
export function changesFrom<Values extends object>(
  values: Values,
  was: Values,
): Partial<Values> & { was: Partial<Values> } {
  const changes = changedFields(values, was);
  const earlier = Object.keys(changes).map((key) => [key, (was as Parts)[key] ?? null]);
  return { ...changes, was: Object.fromEntries(earlier) };
}

/** The changes to save over a locked record, or a refusal. A field that `was` does not name is simply set. */
export function mergeChanges<Changes extends object>(
  { entries }: { entries: v.ObjectEntries },
  saved: object,
  { was, ...changes }: WithWas<Changes>,
): Omit<WithWas<Changes>, "was"> {
  if (!was) return changes;
  const guarded = Object.entries(entries).filter(([key]) => key in was && key in changes && key in saved);
  const each = (read: (key: string, schema: v.GenericSchema) => unknown): Parts =>
    Object.fromEntries(guarded.map(([key, schema]) => [key, read(key, schema)]));

  const { value, clashes } = merge({
    was: each((key, schema) => asStored(schema, was[key])),
    mine: each((key) => (changes as Parts)[key]),
    theirs: each((key, schema) => asStored(schema, (saved as Parts)[key])),
  });
  if (clashes.length > 0) throw new ClashRefusal(m.field_clash(), clashes);
  // Two changes that are each valid may together break a rule.
  return { ...changes, ...parseInput(v.object(Object.fromEntries(guarded)), value) };
}

/** A form shows +971501234567 as 050 123 4567. */
function asStored(schema: v.GenericSchema, value: unknown): unknown {
  const read = v.safeParse(schema, value);
  return read.success ? read.output : value;
}
