import { formatNumber } from "@hamper/domain/language/format-number";
import type { PeriodFigures } from "@hamper/domain/overview/overview";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { BarChart, ChartFrame } from "../charts/lazy-charts.tsx";
import { figureLabels } from "../figure-labels.ts";
import { FigureLink, useOpenFigure } from "../figure-link.tsx";
import { formatRevenue } from "../format.ts";
import { Card, rowLook } from "./card.tsx";

const shown = ["accepted", "delivered"] as const;

export function BreakdownCard({ period }: { period: PeriodFigures }): ReactNode {
  const { totals } = period;
  const openFigure = useOpenFigure();
  const revenue = (
    <FigureLink figure="delivered" period={period} className="underline-offset-2 hover:underline">
      {m.overview_revenue_caption({ amount: formatRevenue(totals.revenueFils) })}
    </FigureLink>
  );
  return (
    <Card title={m.overview_breakdown()} caption={revenue}>
      <ChartFrame>
        <BarChart
          description={m.overview_breakdown_chart(totals)}
          bars={shown.map((figure) => ({
            label: figureLabels[figure](),
            value: totals[figure],
            onOpen: () => openFigure(figure, period),
          }))}
        />
      </ChartFrame>
      <div>
        {shown.map((figure) => (
          <FigureLink key={figure} figure={figure} period={period} className={rowLook}>
            <span className="flex-1">{figureLabels[figure]()}</span>
            <span className="font-medium">{formatNumber(totals[figure])}</span>
          </FigureLink>
        ))}
      </div>
    </Card>
  );
}
