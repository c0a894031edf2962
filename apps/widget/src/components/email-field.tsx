import type { ReactNode } from "react";
import { TextField, type TextFieldProps } from "./text-field.tsx";

/** Not `type="email"`, which hides spaces from us and turns Arabic domains into Punycode. */
export function EmailField(props: TextFieldProps): ReactNode {
  return (
    <TextField
      inputMode="email"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
      dir="ltr"
      {...props}
    />
  );
}
