import { formatNumber } from "@hamper/domain/language/format-number";
import type { Overview } from "@hamper/domain/overview/overview";
import { percentChange } from "@hamper/domain/overview/rates";
import { describeDate } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { ChartFrame, DailyChart } from "../charts/lazy-charts.tsx";
import { FigureLink, useOpenFigure } from "../figure-link.tsx";
import { formatDay, formatRevenue } from "../format.ts";
import { Card } from "./card.tsx";

const measures = {
  received: { title: m.overview_received, figure: "received", format: formatNumber },
  revenueFils: { title: m.overview_revenue, figure: "delivered", format: formatRevenue },
} as const;

type Props = { measure: keyof typeof measures; overview: Overview };

/** One figure by day, against the period before. */
export function DailyCard({ measure, overview }: Props): ReactNode {
  const { current, previous } = overview;
  const { title, figure, format } = measures[measure];
  const openFigure = useOpenFigure();
  const caption = (
    <>
      <FigureLink figure={figure} period={current} className="text-xl underline-offset-2 hover:underline">
        {format(current.totals[measure])}
      </FigureLink>
      <span className="font-normal text-muted text-xs">
        {describeChange(percentChange(previous.totals[measure], current.totals[measure]))}
      </span>
    </>
  );
  return (
    <Card title={title()} caption={caption}>
      <ChartFrame>
        <DailyChart
          description={m.overview_daily_chart({ name: title() })}
          title={title()}
          format={format}
          bars={current.days.map(({ date, [measure]: value }) => ({
            label: formatDay(date),
            value,
            onOpen: () => openFigure(figure, { from: date, to: date }),
          }))}
          before={previous.days.map(({ date, [measure]: value }) => ({ label: formatDay(date), value }))}
        />
      </ChartFrame>
      <div className="flex flex-wrap justify-center gap-x-4 text-muted text-xs">
        <Key colour="bg-info">{m.overview_this_period()}</Key>
        <Key colour="bg-line">{m.overview_period_before()}</Key>
      </div>
      <DailyTable measure={measure} overview={overview} />
    </Card>
  );
}

function Key({ colour, children }: { colour: string; children: string }): ReactNode {
  return (
    <span className="flex items-center gap-1.5">
      <span className={`size-2.5 rounded-full ${colour}`} />
      {children}
    </span>
  );
}

function DailyTable({ measure, overview: { current, previous } }: Props): ReactNode {
  const { figure, format } = measures[measure];
  return (
    <details>
      <summary className="w-fit py-1 text-muted text-xs hover:text-ink">{m.overview_show_table()}</summary>
      <table className="w-full text-end tabular-nums [&_tr>*]:py-1.5">
        <thead className="text-muted text-xs [&_th]:font-medium">
          <tr>
            <th className="text-start">{m.day()}</th>
            <th>{m.overview_this_period()}</th>
            <th>{m.overview_period_before()}</th>
          </tr>
        </thead>
        <tbody>
          {current.days.map(({ date, [measure]: value }, index) => (
            <tr key={date} className="border-t">
              <th className="text-start">
                <FigureLink figure={figure} period={{ from: date, to: date }} className="link">
                  {describeDate(date)}
                </FigureLink>
              </th>
              <td>{format(value)}</td>
              <td className="text-muted">{format(previous.days[index]?.[measure] ?? 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function describeChange(percent: number | null): string {
  if (percent === null) return m.overview_no_comparison();
  const change = formatNumber(percent / 100, { style: "percent", signDisplay: "exceptZero" });
  return m.overview_change({ change });
}
