import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { ProgressBar } from "../../components/progress-bar.tsx";

export function GoalBar({
  label,
  progress,
  target,
}: {
  label: string;
  progress: number;
  target: number;
}): ReactNode {
  return (
    <div className="grid grid-cols-[1fr_auto] items-center gap-3">
      <ProgressBar
        label={label}
        value={progress}
        max={target}
        tone={progress === target ? "success" : "brand"}
      />
      <span dir="ltr" className="text-muted text-xs tabular-nums">
        {m.game_progress({ progress, target })}
      </span>
    </div>
  );
}
