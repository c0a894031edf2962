import type { ComponentProps, ReactNode } from "react";

type Props = ComponentProps<"input"> & { label: string; hideLabel?: boolean; indeterminate?: boolean };

export function Checkbox({ label, hideLabel, indeterminate = false, ...input }: Props): ReactNode {
  return (
    <label className="flex min-h-6 min-w-6 cursor-pointer items-start gap-2.5 py-0.5">
      <input
        type="checkbox"
        className="mt-0.5 size-4 shrink-0 cursor-pointer accent-brand"
        ref={(element) => {
          if (element) element.indeterminate = indeterminate;
        }}
        {...input}
      />
      <span className={hideLabel ? "sr-only" : undefined}>{label}</span>
    </label>
  );
}
