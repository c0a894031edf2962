import { deepEqual } from "@tanstack/react-router";
import { useState } from "react";

export type Draft<Values> = {
  /** What is saved, with the edits laid over it. A value that was not edited follows other people's saves. */
  values: Values;
  edit: (changes: Partial<Values>) => void;
};

type DraftState<Values> = Draft<Values> & {
  changes: Partial<Values>;
  /** Someone else has saved a value that is being edited here. */
  overtaken: boolean;
  /** Drops these edits, but not whatever was typed over them since. */
  forget: (changes: Partial<Values>) => void;
};

type Edit<Values> = { key: keyof Values; was: unknown; value: unknown };

export function useDraft<Values extends object>(saved: Values): DraftState<Values> {
  const [edits, setEdits] = useState<Edit<Values>[]>([]);
  const unsaved = edits.filter(({ key, value }) => key in saved && !deepEqual(value, saved[key]));
  const changes = Object.fromEntries(unsaved.map(({ key, value }) => [key, value])) as Partial<Values>;

  function edit(next: Partial<Values>): void {
    setEdits((current) => [
      ...current.filter(({ key }) => !(key in next)),
      ...(Object.keys(next) as (keyof Values)[])
        .filter((key) => !deepEqual(next[key], saved[key]))
        .map((key) => ({
          was: saved[key],
          ...current.find((old) => old.key === key),
          key,
          value: next[key],
        })),
    ]);
  }

  return {
    values: { ...saved, ...changes },
    edit,
    changes,
    overtaken: unsaved.some(({ key, was }) => !deepEqual(was, saved[key])),
    forget: (sent) => setEdits((current) => current.filter(({ key, value }) => value !== sent[key])),
  };
}
