import type { ReactNode } from "react";
import type { Bound } from "../../../components/form/binding.ts";
import { Radio } from "../../../components/form/choices.tsx";

type Props<Value extends string> = Bound<Value> & {
  label: string;
  hideLabel?: boolean;
  options: Record<NoInfer<Value>, () => string>;
};

/** A few choices in one row, each a single press away. */
export function Segments<Value extends string>({
  label,
  hideLabel,
  options,
  ...bound
}: Props<Value>): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className={hideLabel ? "sr-only" : "mb-1.5 font-medium"}>{label}</legend>
      <div className="flex gap-0.5 rounded-sm border bg-surface p-0.5">
        {(Object.keys(options) as Value[]).map((option) => (
          <Radio
            key={option}
            {...bound}
            hideButton
            option={option}
            className="flex h-9 flex-auto items-center justify-center rounded-sm px-2.5 font-medium text-muted outline-brand-text hover:text-ink has-checked:text-brand-text has-focus-visible:outline-2 md:h-7"
          >
            {options[option]()}
          </Radio>
        ))}
      </div>
    </fieldset>
  );
}
