import type { DayChoice, PlannedDay } from "@hamper/domain/planner/planned-day";
import type { Scope } from "@hamper/domain/planner/scope";
import { workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import { and, eq, gte, isNull, min } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { workingDay } from "../../orders/records/leg-rules.ts";
import { legs } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { loadDayToPlan } from "./load-day.ts";
import { changesOn } from "./plan-history.ts";

export async function readPlannedDay(
  { db, now, config }: Installation,
  partner: Partner,
  { date: wanted, scope }: DayChoice,
): Promise<PlannedDay> {
  const date =
    wanted ?? (await firstDayWithStops(db, partner.id, scope, workingDayAt(partner.settings, now())));
  return {
    ...(await loadDayToPlan(db, partner, date, now())),
    hasRoadServer: Boolean(config.osrmUrl),
    changes: await changesOn(db, partner.id, date),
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
