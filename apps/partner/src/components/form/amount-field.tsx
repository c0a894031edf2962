import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import type { Bound } from "./binding.ts";
import type { TextFieldProps } from "./fields.tsx";
import { TextField } from "./fields.tsx";

/** An amount of AED, which the form's schema reads with `TypedAmount`. */
export function AmountField(props: Partial<TextFieldProps> & Bound<string>): ReactNode {
  return <TextField label={m.amount_in_aed()} inputMode="decimal" autoComplete="off" {...props} />;
}
