import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { steps, useProgress } from "./progress.ts";
import { stepLabels } from "./step-labels.ts";

export function ProgressBar(): ReactNode {
  const step = useProgress((progress) => progress.step);
  const number = steps.indexOf(step) + 1;
  return (
    <div className="wizard-progress">
      <p className="muted">
        <strong>{stepLabels[step]()}</strong> {m.booking_step_count({ step: number, steps: steps.length })}
      </p>
      <progress aria-label={m.five_progress()} value={number} max={steps.length} />
    </div>
  );
}
