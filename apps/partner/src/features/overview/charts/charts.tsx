import { formatNumber } from "@hamper/domain/language/format-number";
import type { ReactNode } from "react";
import { Bar, Doughnut } from "react-chartjs-2";
import type { Tone } from "../../../components/badge.tsx";
import { useTheme } from "../../../components/theme.ts";
import { axes, type Mark, opening, token } from "./chart-style.ts";
import { tooltip } from "./tooltip.ts";

type BarProps = { description: string; bars: Mark[] };

export function BarChart({ description, bars }: BarProps): ReactNode {
  useTheme();
  const data = bars.map(({ value }) => value);
  return (
    <Bar
      aria-label={description}
      data={{
        labels: bars.map(({ label }) => label.split(" ")),
        datasets: [{ data, backgroundColor: token("info"), borderRadius: 4, maxBarThickness: 56 }],
      }}
      options={{
        ...opening(bars),
        scales: axes(formatNumber),
        plugins: tooltip([bars], { format: formatNumber }),
      }}
    />
  );
}

type DailyProps = BarProps & {
  title: string;
  before: Pick<Mark, "label" | "value">[];
  format: (value: number) => string;
};

export function DailyChart({ description, title, bars, before, format }: DailyProps): ReactNode {
  useTheme();
  const overlaid = { grouped: false, borderRadius: 2 };
  const data = bars.map(({ value }) => value);
  return (
    <Bar
      aria-label={description}
      data={{
        labels: bars.map(({ label }) => label),
        datasets: [
          {
            ...overlaid,
            label: "now",
            data,
            backgroundColor: token("info"),
            barPercentage: 0.55,
            maxBarThickness: 24,
          },
          {
            ...overlaid,
            label: "before",
            data: before.map(({ value }) => value),
            backgroundColor: token("line"),
            barPercentage: 1,
            maxBarThickness: 44,
          },
        ],
      }}
      options={{
        ...opening(bars),
        interaction: { mode: "index", intersect: false },
        scales: axes(format),
        plugins: tooltip([bars, before], { title, format }),
      }}
    />
  );
}

type DonutProps = { description: string; slices: (Mark & { tone: Tone })[] };

export function DonutChart({ description, slices }: DonutProps): ReactNode {
  useTheme();
  const empty = slices.every(({ value }) => value === 0);
  const ring = empty
    ? { data: [1], backgroundColor: token("sunken") }
    : { data: slices.map(({ value }) => value), backgroundColor: slices.map(({ tone }) => token(tone)) };
  return (
    <Doughnut
      className="relative"
      aria-label={description}
      data={{ labels: slices.map(({ label }) => label), datasets: [{ ...ring, borderWidth: 0 }] }}
      options={{
        ...opening(slices),
        plugins: tooltip([slices], { format: formatNumber }),
        radius: 80,
        cutout: "50%",
        events: empty ? [] : ["mousemove", "mouseout", "click"],
      }}
    />
  );
}
