import type { Funnel } from "@hamper/domain/funnel/funnel";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { reasonLabels } from "./labels.ts";
import { FigureRow, ReportCard } from "./report-card.tsx";

export function ReasonsCard({ reasons }: Pick<Funnel, "reasons">): ReactNode {
  return (
    <ReportCard title={m.funnel_reasons()} hint={m.funnel_reasons_hint()}>
      <ul className="grid gap-2">
        {reasons
          .toSorted((a, b) => b.left - a.left)
          .map(({ reason, met, left }) => (
            <FigureRow
              key={reason}
              label={reasonLabels[reason]()}
              figure={formatNumber(left)}
              note={met > left && m.funnel_booked_anyway({ booked: formatNumber(met - left) })}
            />
          ))}
      </ul>
    </ReportCard>
  );
}
