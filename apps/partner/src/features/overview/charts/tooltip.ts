import { getTextDirection } from "@hamper/messages/runtime";
import type { ChartOptions } from "chart.js";
import { type Mark, token } from "./chart-style.ts";

type Wording = { title?: string; format: (value: number) => string };

/** Names each mark under the pointer, with its figure. `series` has the marks of each of the chart's datasets. */
export function tooltip(
  series: Pick<Mark, "label" | "value">[][],
  { title = "", format }: Wording,
): ChartOptions<"bar" | "doughnut">["plugins"] {
  const direction = getTextDirection();
  return {
    tooltip: {
      rtl: direction === "rtl",
      textDirection: direction,
      backgroundColor: token("surface"),
      borderColor: token("line-strong"),
      borderWidth: 1,
      titleColor: token("ink"),
      bodyColor: token("ink"),
      bodySpacing: 4,
      padding: 8,
      usePointStyle: true,
      boxWidth: 10,
      boxHeight: 10,
      boxPadding: 4,
      callbacks: {
        title: () => title,
        label: ({ datasetIndex, dataIndex }) => {
          const mark = series[datasetIndex]?.[dataIndex];
          return mark && `${mark.label}: ${format(mark.value)}`;
        },
      },
    },
  };
}
