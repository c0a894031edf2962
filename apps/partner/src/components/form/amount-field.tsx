import { m } from "@hamper/messages";
import type { ComponentProps, ReactNode } from "react";
import { TextField } from "./fields.tsx";

/** An amount of AED, which the form's schema reads with `TypedAmount`. */
export function AmountField(props: Partial<ComponentProps<typeof TextField>>): ReactNode {
  return (
    <TextField
      name="amountFils"
      label={m.amount_in_aed()}
      inputMode="decimal"
      autoComplete="off"
      {...props}
    />
  );
}
