import type { ReactNode } from "react";
import { Checkbox } from "../checkbox.tsx";
import type { Bound } from "./binding.ts";

type Props<Value extends string> = Bound<Value[]> & {
  label: string;
  options: readonly Value[];
  labels: Record<Value, () => string>;
};

/** Any number of choices from a short list. */
export function TickList<Value extends string>({
  label,
  options,
  labels,
  value,
  onChange,
}: Props<Value>): ReactNode {
  return (
    <fieldset>
      <legend className="mb-1.5 font-medium">{label}</legend>
      {options.map((option) => (
        <Checkbox
          key={option}
          label={labels[option]()}
          checked={value.includes(option)}
          onChange={({ target }) =>
            onChange(target.checked ? [...value, option] : value.filter((other) => other !== option))
          }
        />
      ))}
    </fieldset>
  );
}
