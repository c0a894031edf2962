import type { ChangeEvent } from "react";
import type { Draft } from "./use-draft.ts";

type TextControl = {
  name: string;
  value: string;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>) => void;
};

/** Ties a text field or a select to one of the draft's values: `<TextField {...textOf(draft, "name")} />`. */
export function textOf<Key extends string, Values extends Record<Key, string>>(
  { values, edit }: Draft<Values>,
  name: Key,
): TextControl {
  return {
    name,
    value: values[name],
    onChange: ({ target }) => edit({ [name]: target.value } as Partial<Values>),
  };
}
