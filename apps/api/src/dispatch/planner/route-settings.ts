import {
  defaultRouteSettings,
  type RouteSettings,
  type RouteSettingsPatch,
} from "@hamper/domain/planner/route-settings";
import { eq, sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { announce } from "../../platform/live/announce.ts";
import { routeSettings } from "./tables.ts";

export async function routeSettingsOf(db: Database, partnerId: string): Promise<RouteSettings> {
  const [row] = await db.select().from(routeSettings).where(eq(routeSettings.partnerId, partnerId));
  return { ...defaultRouteSettings, ...row?.chosen };
}

export function changeRouteSettings(
  db: Database,
  partnerId: string,
  chosen: RouteSettingsPatch,
): Promise<RouteSettings> {
  return db.transaction(async (tx) => {
    await tx
      .insert(routeSettings)
      .values({ partnerId, chosen })
      .onConflictDoUpdate({
        target: routeSettings.partnerId,
        set: { chosen: sql`${routeSettings.chosen} || excluded.chosen` },
      });
    await announce(tx, { partnerId, topic: "route-settings" });
    return routeSettingsOf(tx, partnerId);
  });
}
