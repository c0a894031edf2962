import { Progress } from "radix-ui";
import type { ReactNode } from "react";
import { type Tone, tones } from "./badge.tsx";
import { classes } from "./classes.ts";

/** A null value is indeterminate, and shows an empty bar. */
type Props = { label: string; value: number | null; max?: number; tone?: Tone };

export function ProgressBar({ label, value, max = 100, tone = "brand" }: Props): ReactNode {
  return (
    <Progress.Root
      aria-label={label}
      value={value}
      max={max}
      className="h-2 overflow-hidden rounded-full bg-line"
    >
      <Progress.Indicator
        className={classes("h-full rounded-full", tones[tone].solid)}
        style={{ width: `${(100 * (value ?? 0)) / max}%` }}
      />
    </Progress.Root>
  );
}
