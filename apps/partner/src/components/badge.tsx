import type { ReactNode } from "react";
import { classes } from "./classes.ts";

export const tones = {
  neutral: { soft: "bg-sunken text-muted", solid: "bg-line-strong" },
  brand: { soft: "bg-brand-soft text-brand-text", solid: "bg-brand-text" },
  info: { soft: "bg-info-soft text-info", solid: "bg-info" },
  progress: { soft: "bg-progress-soft text-progress", solid: "bg-progress" },
  success: { soft: "bg-success-soft text-success", solid: "bg-success" },
  warning: { soft: "bg-warning-soft text-warning", solid: "bg-warning" },
  danger: { soft: "bg-danger-soft text-danger", solid: "bg-danger" },
};
export type Tone = keyof typeof tones;

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={classes(
        "inline-flex h-5 items-center gap-1.5 whitespace-nowrap rounded-full px-2 font-medium text-xs tabular-nums",
        tones[tone].soft,
      )}
    >
      {children}
    </span>
  );
}

export function Dot({ tone }: { tone: Tone }): ReactNode {
  return <span className={classes("size-1.5 shrink-0 rounded-full", tones[tone].solid)} />;
}
