import type { WithWas } from "@hamper/domain/merging/changes";
import {
  defaultRouteSettings,
  mergeRouteSettings,
  type RouteSettings,
  type RouteSettingsPatch,
} from "@hamper/domain/planner/route-settings";
import { eq, sql } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { type Database, lockUntilCommit, onlyRow } from "../../platform/database/database.ts";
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
  request: WithWas<RouteSettingsPatch>,
): Promise<RouteSettings> {
  return db.transaction(async (tx) => {
    await lockUntilCommit(tx, `route settings of ${partnerId}`);
    const patch = mergeRouteSettings(await routeSettingsOf(tx, partnerId), request);
    await tx
      .update(routeSettings)
      .set({ chosen: sql`${routeSettings.chosen} || ${JSON.stringify(patch)}::text::jsonb` })
      .where(eq(routeSettings.partnerId, partnerId));
    await announce(tx, { partnerId, topic: "route-settings" });
    // The planner and the drivers' phones show the shifts, and the times that follow from the rest.
    await announce(tx, { partnerId, topic: "orders" });
    return routeSettingsOf(tx, partnerId);
  });
}
