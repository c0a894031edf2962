import { countryCode, tidyPhoneInput } from "@hamper/domain/customers/phone";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Field, type FieldProps, SelectField } from "./fields.tsx";

/** A UAE number in any spelling, beside its country code. */
export function MobileField({ saved, ...field }: FieldProps & { saved?: string | null }): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <div dir="ltr" className="flex gap-2">
          <SelectField
            hideLabel
            label={m.users_country_code()}
            options={[{ value: countryCode, label: countryCode }]}
            className="w-24 shrink-0"
          />
          <input
            {...control}
            type="tel"
            autoComplete="off"
            placeholder="50 123 4567"
            defaultValue={tidyPhoneInput(saved ?? "")}
            onBlur={({ target }) => {
              target.value = tidyPhoneInput(target.value);
            }}
            className="control text-left"
          />
        </div>
      )}
    </Field>
  );
}
