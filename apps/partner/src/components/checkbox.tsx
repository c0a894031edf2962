import type { ComponentProps, ReactNode } from "react";
import { classes } from "./classes.ts";

type Props = ComponentProps<"input"> & {
  label: string;
  hideLabel?: boolean;
  indeterminate?: boolean;
  /** Stands out, for a choice that must not be passed over. */
  warning?: boolean;
};

export function Checkbox({ label, hideLabel, indeterminate = false, warning, ...input }: Props): ReactNode {
  return (
    <label
      className={classes(
        "flex min-h-6 min-w-6 cursor-pointer items-start gap-2.5",
        warning ? "rounded-sm bg-warning-soft px-3 py-2 font-medium text-warning" : "py-0.5",
      )}
    >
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
