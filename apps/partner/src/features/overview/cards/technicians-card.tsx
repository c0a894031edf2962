import type { PeriodFigures } from "@hamper/domain/overview/overview";
import {
  type TechnicianRate,
  technicianRate,
  technicianRates,
  technicianTargetPercent,
} from "@hamper/domain/overview/rates";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { ProgressBar } from "../../../components/progress-bar.tsx";
import { FigureLink } from "../figure-link.tsx";
import { formatRate } from "../format.ts";
import { Card } from "./card.tsx";

export function TechniciansCard({ period }: { period: PeriodFigures }): ReactNode {
  return (
    <Card title={m.technicians()} caption={m.overview_target({ target: technicianTargetPercent })}>
      <div className="-mx-2 grid gap-3">
        <RateBar name="assignment" label={m.overview_assignment()} period={period} />
        <RateBar name="appUsage" label={m.overview_app_usage()} period={period} />
        <RateBar name="closing" label={m.overview_closing()} period={period} />
      </div>
    </Card>
  );
}

type Props = { name: TechnicianRate; label: string; period: PeriodFigures };

/** It leads to the misses, since those are what an owner can act on. */
function RateBar({ name, label, period }: Props): ReactNode {
  const { misses, targetPercent: target } = technicianRates[name];
  const rate = technicianRate(period.totals, name);
  const verdict = rate?.onTarget ? m.overview_on_target : m.overview_below_target;
  return (
    <div className="relative grid gap-1.5 rounded-sm p-2 tabular-nums hover:bg-canvas">
      <FigureLink
        figure={misses}
        period={period}
        className="flex items-end gap-2 after:absolute after:inset-0"
      >
        <span className="flex-1">{label}</span>
        <span className="font-medium">{formatRate(rate)}</span>
      </FigureLink>
      <ProgressBar label={label} value={rate?.percent ?? null} tone={rate?.onTarget ? "success" : "danger"} />
      <p className={rate?.onTarget === false ? "text-danger text-xs" : "text-muted text-xs"}>
        {(rate ? verdict : m.overview_target)({ target })}
      </p>
    </div>
  );
}
