import { appliedPlan } from "@hamper/domain/planner/applied-plan";
import { maxStopsPerDay, withWaitingStops } from "@hamper/domain/planner/day";
import type { Plan } from "@hamper/domain/planner/plan";
import type { Slot } from "@hamper/domain/scheduling/slot";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import { and, isNotNull, sql } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { legs } from "../../orders/records/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { drivingDate, isOnDay, loadDay } from "./load-day.ts";
import { isChangeOn } from "./plan-history.ts";
import { routeSettingsOf } from "./route-settings.ts";
import { planChanges } from "./tables.ts";

/** The plans that one request adds many stops to. A day is read once, and again only if someone else changes it. */
export type KeptPlans = {
  readAhead(slot: Slot): Promise<void>;
  /** Null if the shop is not set, or the day is too large. `knows` says whether a kept plan has what is needed. */
  current(tx: Database, slot: Slot, knows: (plan: Plan) => boolean): Promise<Plan | null>;
  /** Call once the transaction has saved this plan. */
  keep(tx: Database, plan: Plan): Promise<void>;
  dates(): IsoDate[];
};

type Digest = (db: Database) => Promise<string>;

export function keptPlans({ db, now }: Installation, partner: Partner): KeptPlans {
  const kept = new Map<IsoDate, { plan: Plan | null; digest: string }>();
  const queries = new Map<IsoDate, Digest>();

  function digestOf(from: Database, date: IsoDate): Promise<string> {
    const query = queries.get(date) ?? digestQuery(partner, date, now());
    queries.set(date, query);
    return query(from);
  }

  async function read(from: Database, date: IsoDate): Promise<Plan | null> {
    const digest = await digestOf(from, date);
    const { shop } = await routeSettingsOf(from, partner.id);
    const day = shop && (await loadDay(from, partner, date, now())).day;
    const plan = day && day.stops.length <= maxStopsPerDay ? appliedPlan(withWaitingStops(day)) : null;
    kept.set(date, { plan, digest });
    return plan;
  }

  return {
    async readAhead(slot): Promise<void> {
      const date = drivingDate(partner, slot, now());
      if (!kept.has(date)) await read(db, date);
    },
    async current(tx, slot, knows): Promise<Plan | null> {
      const date = drivingDate(partner, slot, now());
      const { plan, digest } = kept.get(date) ?? {};
      if (plan === null) return null;
      return plan && knows(plan) && digest === (await digestOf(tx, date)) ? plan : read(tx, date);
    },
    async keep(tx, plan): Promise<void> {
      kept.set(plan.day.date, { plan, digest: await digestOf(tx, plan.day.date) });
    },
    dates: () => [...kept].flatMap(([date, { plan }]) => (plan ? date : [])),
  };
}

/** Changes when any stop of the day changes hands, slot or state, and with every change made in the planner. */
function digestQuery(partner: Partner, date: IsoDate, now: Date): Digest {
  const { orderId, kind, attempt, technicianId, startedAt, outcome } = legs;
  const stops = sql`sum(hashtext(concat(${orderId}, ${kind}, ${attempt}, ${technicianId}, ${startedAt}, ${outcome})))`;
  const changes = sql`(select count(*) + count(${planChanges.undoneAt}) from ${planChanges} where ${isChangeOn(partner.id, date)})`;
  const statement = prepared((db) =>
    db
      .select({ digest: sql<string>`concat(${stops}, ' ', ${changes})` })
      .from(legs)
      .where(and(isOnDay(partner, date, now), isNotNull(technicianId))),
  );
  return async (db) => onlyRow(await statement(db, {})).digest;
}
