import { deepEqual } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import type { Bound } from "./binding.ts";
import { TextField, type TextFieldProps } from "./fields.tsx";

export type Notation<Value> = { read: (text: string) => Value; write: (value: Value) => string };

type Props<Value> = Omit<TextFieldProps, "value" | "onChange"> & Bound<Value> & Notation<Value>;

/** Shows what was typed for as long as it means the value, so "6." is not rewritten on the way to "6.5". */
export function NotatedField<Value>({ read, write, value, onChange, ...field }: Props<Value>): ReactNode {
  const [typed, setTyped] = useState("");
  return (
    <TextField
      {...field}
      value={deepEqual(read(typed), value) ? typed : write(value)}
      onChange={(text) => {
        setTyped(text);
        onChange(read(text));
      }}
    />
  );
}
