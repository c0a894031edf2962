import { problemsOf } from "@hamper/domain/input/parse-input";
import { typedNumber } from "@hamper/domain/input/typed-number";
import { amountAsTyped, TypedAmount } from "@hamper/domain/money/typed-amount";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import type { Bound } from "./binding.ts";
import type { FieldProps } from "./fields.tsx";
import { NotatedField, type Notation } from "./notated-field.tsx";

/** Stands for text that is no number. It is outside every range, so the schema answers with what it wants. */
export const unreadable = -1;

type Props = FieldProps & Bound<number>;

const TypedNumber = typedNumber({
  decimals: 15,
  unreadable: m.number_unreadable,
  tooPrecise: m.number_unreadable,
});

function notationOf(
  schema: v.GenericSchema<string, number>,
  write: (value: number) => string,
): Notation<number> {
  return {
    read: (text) => v.parse(v.fallback(schema, unreadable), text),
    explain: (text) => problemsOf(schema, text)[""],
    write,
  };
}

const plain = notationOf(TypedNumber, String);
const dirhams = notationOf(TypedAmount, amountAsTyped);

export function NumberField(props: Props): ReactNode {
  return <NotatedField inputMode="decimal" autoComplete="off" {...plain} {...props} />;
}

/** Typed in AED; its value is in fils. */
export function FilsField(props: Props): ReactNode {
  return <NotatedField inputMode="decimal" autoComplete="off" {...dirhams} {...props} />;
}

/** The same, where blank means none. */
export function OptionalFilsField(props: FieldProps & Bound<number | null>): ReactNode {
  return (
    <NotatedField<number | null>
      inputMode="decimal"
      autoComplete="off"
      explain={dirhams.explain}
      read={(text) => (text.trim() ? dirhams.read(text) : null)}
      write={(fils) => (fils === null ? "" : dirhams.write(fils))}
      {...props}
    />
  );
}
