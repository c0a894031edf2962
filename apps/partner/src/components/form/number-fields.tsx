import { plainDigits } from "@hamper/domain/input/digits";
import { amountAsTyped, TypedAmount } from "@hamper/domain/money/typed-amount";
import type { ReactNode } from "react";
import * as v from "valibot";
import type { Bound } from "./binding.ts";
import type { FieldProps } from "./fields.tsx";
import { NotatedField, type Notation } from "./notated-field.tsx";

/** Stands for text that is no number. It is outside every range, so the schema answers with what it wants. */
export const unreadable = -1;

type Props = FieldProps & Bound<number>;

const plain: Notation<number> = {
  read: (text) => (/^\d+(\.\d*)?$/.test(plainDigits(text).trim()) ? Number(plainDigits(text)) : unreadable),
  write: String,
};

const dirhams: Notation<number> = {
  read: (text) => v.parse(v.fallback(TypedAmount, unreadable), text),
  write: (fils) => amountAsTyped(fils),
};

export function NumberField(props: Props): ReactNode {
  return <NotatedField inputMode="decimal" autoComplete="off" {...plain} {...props} />;
}

/** Typed in AED; its value is in fils. */
export function FilsField(props: Props): ReactNode {
  return <NotatedField inputMode="decimal" autoComplete="off" {...dirhams} {...props} />;
}
