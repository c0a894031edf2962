import { isDeepStrictEqual } from "node:util";
import { isHandedOver, type Stage, stages } from "@hamper/domain/orders/stages";
import type { Checklist } from "@hamper/domain/overview/checklist";
import { defaultSettings, type Settings } from "@hamper/domain/partners/settings";
import { and, eq, inArray } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { techniciansOf } from "../../identity/people/find-technicians.ts";
import { people } from "../../identity/people/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";

export async function readChecklist(db: Database, { id, settings }: Partner): Promise<Checklist> {
  const edited = (...names: (keyof Settings)[]): boolean =>
    names.some((name) => !isDeepStrictEqual(settings[name], defaultSettings[name]));
  const technicians = and(techniciansOf(id), people.active);
  return {
    contact: settings.helpPhone !== "",
    prices: edited("services"),
    hours: edited("openingHours", "closedDates", "specialHours"),
    technician: (await db.$count(people, technicians)) > 0,
    booking: await hasOrderAt(db, id, [...stages]),
    delivery: await hasOrderAt(db, id, stages.filter(isHandedOver)),
  };
}

async function hasOrderAt(db: Database, partnerId: string, wanted: Stage[]): Promise<boolean> {
  const found = await db
    .select({ stage: orders.stage })
    .from(orders)
    .where(and(eq(orders.partnerId, partnerId), inArray(orders.stage, wanted)))
    .limit(1);
  return found.length > 0;
}
