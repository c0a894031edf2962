import { maxStopsPerDay, withPins } from "@hamper/domain/planner/day";
import { planRoutes } from "@hamper/domain/planner/plan-routes";
import type { PlanRequest, Proposal } from "@hamper/domain/planner/proposal";
import type { Scope } from "@hamper/domain/planner/scope";
import { Refusal } from "@hamper/domain/refusal";
import { workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { and, eq, gte, isNull, min } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { workingDay } from "../../orders/records/leg-rules.ts";
import { legs } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { findRoads } from "./find-roads.ts";
import { loadDay } from "./load-day.ts";
import { inLaundrysTurn } from "./plan-queue.ts";
import { solveInWorker } from "./solve-in-worker.ts";

/** Plans a day when its turn comes, unless whoever asked has gone by then. It changes no order. */
export function proposeRoutes(
  installation: Installation,
  partner: Partner,
  request: PlanRequest,
  hasGone: () => boolean,
): Promise<Proposal> {
  return inLaundrysTurn(partner.id, async () => {
    if (hasGone()) throw new Refusal("rate_limited", m.planner_busy());
    return planDay(installation, partner, request);
  });
}

async function planDay(
  installation: Installation,
  partner: Partner,
  { date: wanted, scope, pins }: PlanRequest,
): Promise<Proposal> {
  const { db, now } = installation;
  const madeAt = now();
  const today = workingDayAt(partner.settings, madeAt);
  const date = wanted ?? (await firstDayWithStops(db, partner.id, scope, today));
  if (date < today) throw new Refusal("invalid", m.planner_past(), "date");

  const { settings, fingerprint, ...loaded } = await loadDay(db, partner, { date, scope }, madeAt);
  const day = withPins(loaded.day, pins);
  if (day.stops.length > maxStopsPerDay)
    throw new Refusal("invalid", m.planner_too_many({ limit: maxStopsPerDay }));

  const { roads, roadSource } = await findRoads(installation, partner.id, day, settings);
  const { routes, leftOut } = await planRoutes(day, roads, solveInWorker);
  return {
    day,
    roads,
    roadSource,
    settings: {
      hasShop: settings.shop !== null,
      detourFactor: settings.detourFactor,
      speedKmh: settings.speedKmh,
    },
    routes: routes.map((route) => [...route]),
    leftOut,
    fingerprint,
    madeAt: madeAt.toISOString(),
  };
}

async function firstDayWithStops(
  db: Database,
  partnerId: string,
  scope: Scope,
  today: IsoDate,
): Promise<IsoDate> {
  if (scope === "all") return today;
  const kind = scope === "pickups" ? "pickup" : "delivery";
  const [first] = await db
    .select({ date: min(workingDay) })
    .from(legs)
    .where(
      and(
        eq(legs.partnerId, partnerId),
        isNull(legs.outcome),
        eq(legs.kind, kind),
        gte(legs.date, today),
        gte(workingDay, today),
      ),
    );
  return first?.date ?? today;
}
