import { m } from "@hamper/messages";
import type { SeriesView } from "./series.ts";

export function seriesTitle({ status, frequency }: SeriesView): string {
  if (status === "stopped") return m.series_stopped();
  if (frequency === "weekly") return m.series_weekly();
  return frequency === "every-two-weeks" ? m.series_two_weeks() : m.series_four_weeks();
}
