import { deepEqual } from "@tanstack/react-router";
import { useLayoutEffect, useState } from "react";
import { get, type UseFormReturn } from "react-hook-form";

type Changes<Values> = {
  /** The values that differ from what is saved. Each is whole: a list is never sent, or merged, row by row. */
  changes: Partial<Values>;
  /** Someone else has saved a value that is being edited here. */
  overtaken: boolean;
  /** These values are saved now, so they count as edits no longer. */
  markSaved: (sent: Values) => void;
};

type Store = Pick<UseFormReturn, "formState" | "reset" | "resetDefaultValues">;

/**
 * As `saved` changes, a value that was not edited follows it. One that was edited stays,
 * and the form's default values remember what it was before the edit.
 */
export function useChanges<Values extends object>(
  form: Store,
  values: Values,
  saved: Values,
): Changes<Values> {
  const [lastSeen, setLastSeen] = useState(saved);
  const was = form.formState.defaultValues;
  const changed = differing(values, saved);
  const edited = differing(values, lastSeen).filter((key) => changed.includes(key));

  useLayoutEffect(() => {
    const beforeEdits = { ...saved, ...pick(was, edited) };
    if (deepEqual(lastSeen, saved) && deepEqual(was, beforeEdits)) return;
    form.reset({ ...saved, ...pick(values, edited) }, { keepErrors: true, keepSubmitCount: true });
    form.resetDefaultValues(beforeEdits);
    setLastSeen(saved);
  });

  return {
    changes: pick(values, edited),
    overtaken: edited.some((key) => !deepEqual(get(was, key), get(saved, key))),
    markSaved: (sent) => {
      form.resetDefaultValues(sent);
      setLastSeen(sent);
    },
  };
}

function differing(values: object, other: object): string[] {
  return Object.keys(other).filter((key) => key in values && !deepEqual(get(values, key), get(other, key)));
}

function pick(values: object | undefined, keys: string[]): object {
  return Object.fromEntries(keys.map((key) => [key, get(values, key)]));
}
