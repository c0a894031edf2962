import { changedFields } from "@hamper/domain/merging/changes";
import { merge, type Side } from "@hamper/domain/merging/merge";
import { isSame } from "@hamper/domain/merging/same";
import type { FieldClash } from "@hamper/domain/refusal";
import { useLayoutEffect, useState } from "react";
import type { UseFormReturn } from "react-hook-form";

type Changes<Values> = {
  /** The values that were edited. */
  changes: Partial<Values>;
  /** Every value as it was before it was edited, however long ago that draft was begun. */
  was: Values;
  /** What is being edited here, and someone else has saved differently. */
  clashes: FieldClash[];
  keep: (fields: string[], side: Side) => void;
  /** These values are what is saved now, so edits count from them. */
  markSaved: (saved: Values) => void;
};

/** Merges `live` values into the form as they change, by the rule that the server merges its request by. */
export function useChanges<Values extends object>(
  form: Pick<UseFormReturn, "reset">,
  values: Values,
  opening: Values,
  live: Values | undefined,
): Changes<Values> {
  const [was, setWas] = useState(opening);
  const versions = { was, mine: values, theirs: live ?? was };
  const merged = merge(versions);

  function adopt(next: { value: Values; was: Values }): void {
    if (!isSame(next.value, values)) form.reset(next.value, { keepErrors: true, keepSubmitCount: true });
    if (!isSame(next.was, was)) setWas(next.was);
  }
  useLayoutEffect(() => adopt(merged));

  return {
    changes: changedFields(values, was),
    was,
    clashes: merged.clashes,
    keep: (fields, side) => adopt(merge(versions, Object.fromEntries(fields.map((field) => [field, side])))),
    markSaved: setWas,
  };
}
