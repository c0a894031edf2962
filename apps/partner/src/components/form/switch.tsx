import { Switch as Parts } from "radix-ui";
import { type ReactNode, useId } from "react";
import type { Bound } from "./binding.ts";

type Props = Bound<boolean> & { label: string; hint?: string };

export function Switch({ label, hint, value, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <div className="flex items-center justify-between gap-4">
      <div>
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        <p id={`${id}-hint`} className="text-muted text-xs">
          {hint}
        </p>
      </div>
      <Toggle id={id} aria-describedby={`${id}-hint`} checked={value} onCheckedChange={onChange} />
    </div>
  );
}

/** The control alone, for a row that has its own label. */
export function Toggle(props: Parts.SwitchProps): ReactNode {
  return (
    <Parts.Root
      className="h-6 w-10 shrink-0 rounded-full bg-line-strong p-0.5 transition-colors disabled:opacity-50 aria-checked:bg-brand"
      {...props}
    >
      <Parts.Thumb className="block size-5 rounded-full bg-surface shadow-sm transition-[margin] data-[state=checked]:ms-4 data-[state=checked]:bg-on-brand" />
    </Parts.Root>
  );
}
