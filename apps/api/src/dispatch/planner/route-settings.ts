import {
  defaultRouteSettings,
  type RouteSettings,
  type RouteSettingsPatch,
} from "@hamper/domain/planner/route-settings";
import { eq, sql } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { routeSettings } from "./tables.ts";

export async function routeSettingsOf(db: Database, partnerId: string): Promise<RouteSettings> {
  const rows = await db.select().from(routeSettings).where(eq(routeSettings.partnerId, partnerId));
  return onlyRow(rows).chosen;
}

export async function addRouteSettings(_: Installation, tx: Database, partner: Partner): Promise<void> {
  await tx.insert(routeSettings).values({ partnerId: partner.id, chosen: defaultRouteSettings });
}

export function changeRouteSettings(
  db: Database,
  partnerId: string,
  patch: RouteSettingsPatch,
): Promise<RouteSettings> {
  return db.transaction(async (tx) => {
    await tx
      .update(routeSettings)
      .set({ chosen: sql`${routeSettings.chosen} || ${JSON.stringify(patch)}::text::jsonb` })
      .where(eq(routeSettings.partnerId, partnerId));
    await announce(tx, { partnerId, topic: "route-settings" });
    return routeSettingsOf(tx, partnerId);
  });
}
