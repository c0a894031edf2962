import { deepEqual } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import type { Bound } from "./binding.ts";
import { TextField, type TextFieldProps } from "./fields.tsx";

export type Notation<Value> = {
  read: (text: string) => Value;
  write: (value: Value) => string;
  /** Why the text cannot be read, which says more than the form's complaint about the value. */
  explain?: (text: string) => string | undefined;
};

type Props<Value> = Omit<TextFieldProps, "value" | "onChange"> & Bound<Value> & Notation<Value>;

/** Shows what was typed for as long as it means the value, so "6." is not rewritten on the way to "6.5". */
export function NotatedField<Value>(props: Props<Value>): ReactNode {
  const { read, write, explain, value, error, onChange, ...field } = props;
  const [typed, setTyped] = useState("");
  const shown = deepEqual(read(typed), value) ? typed : write(value);
  return (
    <TextField
      {...field}
      value={shown}
      error={error && ((shown && explain?.(shown)) || error)}
      onChange={(text) => {
        setTyped(text);
        onChange(read(text));
      }}
    />
  );
}
