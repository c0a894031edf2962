import {
  ArcElement,
  BarElement,
  CategoryScale,
  Chart,
  type ChartOptions,
  LinearScale,
  Tooltip,
} from "chart.js";

Chart.register(ArcElement, BarElement, CategoryScale, LinearScale, Tooltip);
Chart.defaults.font.family = token("font");
Chart.defaults.maintainAspectRatio = false;
// Figures refresh as orders change, and should not dance each time.
Chart.defaults.animation = false;

/** A bar or a slice, which leads to its orders. */
export type Mark = { label: string; value: number; onOpen: () => void };

/** A canvas cannot read CSS variables for itself. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

export function opening(marks: Mark[]): Pick<ChartOptions, "onClick" | "onHover"> {
  return {
    onClick: (_, [hit]) => hit && marks[hit.index]?.onOpen(),
    onHover: (_, [hit], { canvas }) => {
      canvas.style.cursor = hit ? "pointer" : "";
    },
  };
}

export function axes(format: (value: number) => string): ChartOptions<"bar">["scales"] {
  const color = token("muted");
  return {
    x: {
      grid: { display: false },
      border: { color: token("line") },
      ticks: { color, maxRotation: 0, autoSkipPadding: 16 },
    },
    y: {
      beginAtZero: true,
      border: { display: false },
      grid: { color: token("line"), drawTicks: false },
      ticks: {
        color,
        padding: 6,
        precision: 0,
        maxTicksLimit: 5,
        callback: (value) => format(Number(value)),
      },
    },
  };
}
