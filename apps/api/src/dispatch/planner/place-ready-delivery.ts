import { maxStopsPerDay, stopIdOf } from "@hamper/domain/planner/day";
import { waitOf } from "@hamper/domain/planner/day-facts";
import { onceReady } from "@hamper/domain/planner/once-ready";
import { workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import type { Change } from "../../orders/life-cycle/record-change.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { drivingDate, loadDay } from "./load-day.ts";
import { savePlannedStops } from "./planned-stops.ts";

/** A delivery joins its driver's route when it becomes ready, and by then the van may have gone. */
export async function placeReadyDelivery(
  installation: Installation,
  tx: Database,
  { caller: { partner }, before, after }: Change,
): Promise<void> {
  const { technicianId, attempt, startedAt, outcome } = after.delivery;
  if (!before || !waitOf(before, before.delivery) || waitOf(after, after.delivery)) return;
  if (!technicianId || startedAt || outcome) return;
  const now = installation.now();
  const date = drivingDate(partner, after.delivery, now);
  if (date !== workingDayAt(partner.settings, now)) return;

  const { day } = await loadDay(tx, partner, date, now, technicianId);
  const stops = day.stops.filter((stop) => stop.technicianId === technicianId);
  const stop = stops.find(({ id }) => id === stopIdOf(after.id, "delivery"));
  if (!stop || stops.length > maxStopsPerDay) return;
  const { leftBehind, plannedAt } = onceReady({ ...day, stops }, stop);
  await savePlannedStops(tx, [
    {
      ...{ orderId: after.id, kind: "delivery", attempt, technicianId, leftBehind },
      pinned: stop.pinnedTo !== null,
      expectedAt: plannedAt ? new Date(plannedAt) : null,
      approach: stop.approach,
    },
  ]);
}
