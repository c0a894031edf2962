import { type ReactNode, useState } from "react";
import { Field, type FieldProps } from "./fields.tsx";

type Props = FieldProps & {
  value: string | undefined;
  min?: string;
  onChange: (date: string | undefined) => void;
};

/** A date that acts as soon as it is whole. A year is typed a digit at a time, and 0020 must not act on the way. */
export function DayField({ value = "", min = "2000-01-01", onChange, ...field }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...control}
          type="date"
          dir="ltr"
          className="control"
          title={field.label}
          value={typed ?? value}
          min={min}
          max="2999-12-31"
          onBlur={() => setTyped(undefined)}
          onChange={({ target }) => {
            setTyped(target.validity.valid ? undefined : target.value);
            if (target.validity.valid) onChange(target.value || undefined);
          }}
        />
      )}
    </Field>
  );
}
