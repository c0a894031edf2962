import { plainDigits } from "@hamper/domain/input/digits";
import { amountAsTyped, TypedAmount } from "@hamper/domain/money/typed-amount";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { type FieldProps, TextField } from "./fields.tsx";

/** Stands for text that is no number. It is outside every range, so the schema answers with what it wants. */
export const unreadable = -1;

type Props = FieldProps & { value: number; onChange: (value: number) => void };
type Notation = { read: (text: string) => number; write: (value: number) => string };

const plain: Notation = {
  read: (text) => (/^\d+(\.\d*)?$/.test(plainDigits(text).trim()) ? Number(plainDigits(text)) : unreadable),
  write: String,
};

const dirhams: Notation = {
  read: (text) => v.parse(v.fallback(TypedAmount, unreadable), text),
  write: (fils) => amountAsTyped(fils),
};

export function NumberField(props: Props): ReactNode {
  return <NotatedField {...plain} {...props} />;
}

/** Typed in AED; its value is in fils. */
export function FilsField(props: Props): ReactNode {
  return <NotatedField {...dirhams} {...props} />;
}

/** Shows what was typed for as long as it means the value, so "6." is not rewritten on the way to "6.5". */
function NotatedField({ read, write, value, onChange, ...field }: Props & Notation): ReactNode {
  const [typed, setTyped] = useState("");
  return (
    <TextField
      {...field}
      inputMode="decimal"
      autoComplete="off"
      value={read(typed) === value ? typed : write(value)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(read(target.value));
      }}
    />
  );
}
