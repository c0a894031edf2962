import { isDeepStrictEqual } from "node:util";
import { appliedPlan } from "@hamper/domain/planner/applied-plan";
import { type DayStop, maxStopsPerDay } from "@hamper/domain/planner/day";
import { stopsOn } from "@hamper/domain/planner/plan";
import { approachesOn } from "@hamper/domain/planner/roads";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import { partnerById } from "../../identity/partners/partner.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { enqueue, type Job } from "../../platform/jobs/job.ts";
import { announce } from "../../platform/live/announce.ts";
import { findRoads } from "./find-roads.ts";
import { loadDay } from "./load-day.ts";
import { plannedStop } from "./planned-stops.ts";
import { plannedStops } from "./tables.ts";

/** No change to a plan waits for the road server. Until it answers, new drives are timed in straight lines. */
export async function measureLater(
  installation: Installation,
  tx: Database,
  partnerId: string,
  date: IsoDate,
): Promise<void> {
  if (installation.config.osrmUrl) await enqueue(installation, tx, measureRoutes, { partnerId, date });
}

export const measureRoutes: Job<{ partnerId: string; date: IsoDate }> = {
  name: "measure-routes",
  async run(installation, { partnerId, date }): Promise<void> {
    const { db, now } = installation;
    const { day } = await loadDay(db, await partnerById(db, partnerId), date, now());
    if (day.stops.length > maxStopsPerDay) return;
    const plan = appliedPlan(day);
    for (const route of plan.routes.map((_, van) => stopsOn(plan, van)).filter(lacksRoads)) {
      const trip = { ...day, vans: [], stops: route };
      const roads = await findRoads(installation, partnerId, trip);
      if (!roads) return;
      const approaches = approachesOn(trip, roads, route);
      for (const [position, { orderId, leg, approach }] of route.entries()) {
        if (isDeepStrictEqual(approach, approaches[position])) continue;
        await db
          .update(plannedStops)
          .set({ approach: approaches[position] })
          .where(plannedStop(orderId, leg));
      }
      await announce(db, { partnerId, topic: "orders" });
    }
  },
};

function lacksRoads(route: DayStop[]): boolean {
  return route.some(
    ({ plannedAt, approach }, position) => plannedAt && approach?.from !== (route[position - 1]?.id ?? null),
  );
}
