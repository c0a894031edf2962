import { deepEqual } from "@tanstack/react-router";
import { useLayoutEffect, useState } from "react";
import { get, type UseFormReturn } from "react-hook-form";

type Changes<Values> = {
  /** The values that differ from what is saved. Each is whole: a list is never sent, or merged, row by row. */
  changes: Partial<Values>;
  /** Every value as it was before it was edited, however long ago that draft was begun. */
  was: Values;
  /** Someone else has saved a value that is being edited here. */
  overtaken: boolean;
  /** These values are what is saved now, so edits count from them. */
  markSaved: (saved: Values) => void;
};

/**
 * With `live` values, one that was not edited follows them. One that was edited stays,
 * and `was` remembers it from before the edit.
 */
export function useChanges<Values extends object>(
  form: Pick<UseFormReturn, "reset">,
  values: Values,
  opening: Values,
  live: Values | undefined,
): Changes<Values> {
  const [was, setWas] = useState(opening);
  const saved = live ?? was;
  const [lastSeen, setLastSeen] = useState(saved);
  const changed = differing(values, saved);
  const edited = differing(values, lastSeen).filter((key) => changed.includes(key));

  useLayoutEffect(() => {
    if (!live) return;
    const beforeEdits = { ...saved, ...pick(was, edited) };
    if (deepEqual(lastSeen, saved) && deepEqual(was, beforeEdits)) return;
    form.reset({ ...saved, ...pick(values, edited) }, { keepErrors: true, keepSubmitCount: true });
    setWas(beforeEdits);
    setLastSeen(saved);
  });

  return {
    changes: pick(values, edited),
    was,
    overtaken: edited.some((key) => !deepEqual(get(was, key), get(saved, key))),
    markSaved: (now) => {
      setWas(now);
      setLastSeen(now);
    },
  };
}

function differing(values: object, other: object): string[] {
  return Object.keys(other).filter((key) => key in values && !deepEqual(get(values, key), get(other, key)));
}

function pick(values: object, keys: string[]): object {
  return Object.fromEntries(keys.map((key) => [key, get(values, key)]));
}
