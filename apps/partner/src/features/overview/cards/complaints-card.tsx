import { formatNumber } from "@hamper/domain/language/format-number";
import type { PeriodFigures } from "@hamper/domain/overview/overview";
import { complaintRate, complaintTargetPercent } from "@hamper/domain/overview/rates";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Dot } from "../../../components/badge.tsx";
import { classes } from "../../../components/classes.ts";
import { ChartFrame, DonutChart } from "../charts/lazy-charts.tsx";
import { FigureLink, useOpenFigure } from "../figure-link.tsx";
import { formatRate } from "../format.ts";
import { Card, rowLook } from "./card.tsx";

export function ComplaintsCard({ period }: { period: PeriodFigures }): ReactNode {
  const { totals } = period;
  const rate = complaintRate(totals);
  const openFigure = useOpenFigure();
  const slices = [
    { figure: "complained", label: m.overview_complained(), tone: "danger" },
    { figure: "uncomplained", label: m.overview_without_complaints(), tone: "success" },
  ] as const;
  return (
    <Card
      title={m.complaint_title()}
      caption={m.overview_complaints_target({ target: complaintTargetPercent })}
    >
      <ChartFrame>
        <p
          className={classes(
            "absolute inset-0 grid place-items-center font-semibold text-xl tabular-nums",
            rate?.onTarget === false && "text-danger",
          )}
        >
          {formatRate(rate)}
        </p>
        <p className="absolute inset-x-0 bottom-0 text-center text-muted text-xs">
          {m.overview_complained()}
        </p>
        {/* Last, so that its tooltip covers the words above. */}
        <DonutChart
          description={m.overview_complaints_chart(totals)}
          slices={slices.map(({ figure, label, tone }) => ({
            label,
            tone,
            value: totals[figure],
            onOpen: () => openFigure(figure, period),
          }))}
        />
      </ChartFrame>
      <div>
        {slices.map(({ figure, label, tone }) => (
          <FigureLink key={figure} figure={figure} period={period} className={rowLook}>
            <Dot tone={tone} />
            <span className="flex-1">{label}</span>
            <span className="font-medium">{formatNumber(totals[figure])}</span>
          </FigureLink>
        ))}
      </div>
    </Card>
  );
}
