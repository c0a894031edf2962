import { countryCode, tidyPhoneInput } from "@hamper/domain/customers/phone";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import type { Bound } from "./binding.ts";
import { Field, type FieldProps, SelectField } from "./fields.tsx";

/** A UAE number in any spelling, beside its country code. A saved one goes in through `tidyPhoneInput`. */
export function MobileField({ value, onChange, ...field }: FieldProps & Bound<string>): ReactNode {
  function tidy(): void {
    const tidied = tidyPhoneInput(value);
    if (tidied !== value) onChange(tidied);
  }

  return (
    <Field {...field}>
      {(control) => (
        <div dir="ltr" className="flex gap-2">
          <SelectField
            hideLabel
            label={m.users_country_code()}
            value={countryCode}
            // It has one option.
            onChange={() => {}}
            options={[{ value: countryCode, label: countryCode }]}
            className="w-24 shrink-0"
          />
          <input
            {...control}
            type="tel"
            autoComplete="off"
            placeholder="50 123 4567"
            value={value}
            onChange={({ target }) => onChange(target.value)}
            onBlur={tidy}
            className="control text-left"
          />
        </div>
      )}
    </Field>
  );
}
