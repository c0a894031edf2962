import type { Funnel } from "@hamper/domain/funnel/funnel";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { ProgressBar } from "../../../components/progress-bar.tsx";
import { flowLabels, formatShare, stepLabels } from "./labels.ts";
import { FigureRow, ReportCard } from "./report-card.tsx";

export function StepsCard({ flow, steps }: Funnel["flows"][number]): ReactNode {
  const most = Math.max(...steps.map(({ reached }) => reached));
  const rows = steps.map(({ step, reached }, index) => ({
    label: stepLabels[step](),
    reached,
    left: Math.max(0, reached - (steps[index + 1]?.reached ?? reached)),
  }));
  // Whoever only looks leaves at the first step, which would always be the worst.
  const [worst] = rows.slice(1).sort((a, b) => b.left - a.left);
  return (
    <ReportCard
      title={flowLabels[flow]()}
      hint={worst?.left ? m.funnel_worst_step({ step: worst.label }) : m.funnel_steps_hint()}
    >
      <ol className="grid gap-3">
        {rows.map(({ label, reached, left }) => (
          <FigureRow
            key={label}
            label={label}
            figure={formatNumber(reached)}
            note={left > 0 && m.funnel_left_here({ share: formatShare(left, reached) })}
          >
            <ProgressBar label={label} value={reached} max={most} />
          </FigureRow>
        ))}
      </ol>
    </ReportCard>
  );
}
