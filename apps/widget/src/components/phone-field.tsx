import { countryCode, tidyPhoneInput } from "@hamper/domain/customers/phone";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { TextField, type TextFieldProps } from "./text-field.tsx";

export function PhoneField({ onChange, ...props }: TextFieldProps): ReactNode {
  return (
    <TextField
      type="tel"
      dir="ltr"
      autoComplete="tel"
      prefix={countryCode}
      placeholder={m.booking_phone_example()}
      onChange={(typed) => onChange(tidyPhoneInput(typed))}
      {...props}
    />
  );
}
