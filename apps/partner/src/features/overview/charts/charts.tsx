import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Bar, Chart, Doughnut } from "react-chartjs-2";
import type { Tone } from "../../../components/badge.tsx";
import { useTheme } from "../../../components/theme.ts";
import { axes, type Mark, opening, token } from "./chart-style.ts";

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
        plugins: { tooltip: { callbacks: { title: ([hit]) => hit && bars[hit.dataIndex]?.label } } },
      }}
    />
  );
}

type DailyProps = BarProps & { before: number[]; format: (value: number) => string };

export function DailyChart({ description, bars, before, format }: DailyProps): ReactNode {
  useTheme();
  const grey = token("line-strong");
  return (
    <Chart<"bar" | "line">
      type="bar"
      aria-label={description}
      data={{
        labels: bars.map(({ label }) => label),
        datasets: [
          {
            label: m.overview_this_period(),
            data: bars.map(({ value }) => value),
            backgroundColor: token("info"),
            borderRadius: 2,
            maxBarThickness: 32,
            order: 1,
          },
          {
            type: "line",
            label: m.overview_period_before(),
            data: before,
            backgroundColor: grey,
            borderColor: grey,
            borderWidth: 1.5,
            borderDash: [4, 3],
            // A line through one day would be invisible.
            pointRadius: before.length > 1 ? 0 : 3,
          },
        ],
      }}
      options={{
        ...opening(bars),
        interaction: { mode: "index", intersect: false },
        scales: axes(format),
        plugins: {
          legend: {
            display: true,
            position: "bottom",
            reverse: true,
            labels: { color: token("muted"), boxWidth: 8, boxHeight: 8, usePointStyle: true },
          },
          tooltip: { callbacks: { label: ({ dataset, raw }) => `${dataset.label}: ${format(Number(raw))}` } },
        },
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
      aria-label={description}
      data={{ labels: slices.map(({ label }) => label), datasets: [{ ...ring, borderWidth: 0 }] }}
      options={{
        ...opening(slices),
        radius: 80,
        cutout: "50%",
        events: empty ? [] : ["mousemove", "mouseout", "click"],
      }}
    />
  );
}
