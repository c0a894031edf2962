import { m } from "@hamper/messages";
import { describeSlot } from "../time/describe-time.ts";
import type { UpcomingPickup } from "./series.ts";

/** What skipping a pickup does. */
export function describeSkip({ date, time, evening, order }: UpcomingPickup): string {
  if (order) return m.series_skip_effect({ reference: order.reference });
  return m.series_skip_planned_effect({ slot: describeSlot(date, time, new Date(), evening) });
}
