import type { ReactNode } from "react";
import { Checkbox } from "../checkbox.tsx";
import { classes } from "../classes.ts";
import type { Bound } from "./binding.ts";

export function CheckboxField({ label, value, onChange }: Bound<boolean> & { label: string }): ReactNode {
  return <Checkbox label={label} checked={value} onChange={({ target }) => onChange(target.checked)} />;
}

type RadioProps<Value> = Bound<Value> & {
  option: Value;
  /** The label itself shows that it is chosen. */
  hideButton?: boolean;
  autoFocus?: boolean;
  className: string;
  children: ReactNode;
};

/** One `option` of several that share a value. */
export function Radio<Value extends string>({
  name,
  value,
  onChange,
  option,
  hideButton,
  autoFocus,
  className,
  children,
}: RadioProps<Value>): ReactNode {
  return (
    <label className={classes("relative has-checked:bg-brand-soft", className)}>
      <input
        type="radio"
        name={name}
        value={option}
        checked={value === option}
        onChange={() => onChange(option)}
        // biome-ignore lint/a11y/noAutofocus: a list may arrive after its dialog has taken the focus.
        autoFocus={autoFocus}
        className={hideButton ? "absolute inset-0 size-full opacity-0" : "size-4 shrink-0 accent-brand"}
      />
      {children}
    </label>
  );
}
