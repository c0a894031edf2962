import { areaLabel } from "@hamper/domain/areas/area-label";
import type { Funnel } from "@hamper/domain/funnel/funnel";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import type { Period } from "@hamper/domain/time/period";
import { and, between, desc, eq, sql, sum } from "drizzle-orm";
import { areasOf } from "../../identity/partners/areas.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { unservedAsks } from "./tables.ts";

/** Only an area on the laundry's own list counts, and only while it is switched off. */
export async function countUnservedArea(
  { db, now }: Installation,
  partnerId: string,
  areaId: string,
): Promise<void> {
  const areas = await areasOf(db, partnerId);
  if (!areas.some(({ id, served }) => id === areaId && !served)) return;
  await db
    .insert(unservedAsks)
    .values({ partnerId, date: dubaiDate(now()), areaId, asked: 1 })
    .onConflictDoUpdate({
      target: [unservedAsks.partnerId, unservedAsks.date, unservedAsks.areaId],
      set: { asked: sql`${unservedAsks.asked} + 1` },
    });
}

/** The most wanted first. One that has since been deleted is left out. */
export async function listUnservedAreas(
  db: Database,
  partnerId: string,
  { from, to }: Period,
): Promise<Funnel["areas"]> {
  const total = sum(unservedAsks.asked).mapWith(Number);
  const asks = await db
    .select({ id: unservedAsks.areaId, asked: total })
    .from(unservedAsks)
    .where(and(eq(unservedAsks.partnerId, partnerId), between(unservedAsks.date, from, to)))
    .groupBy(unservedAsks.areaId)
    .orderBy(desc(total), unservedAsks.areaId);
  const areas = new Map((await areasOf(db, partnerId)).map((area) => [area.id, area]));
  return asks.flatMap((ask) => {
    const area = areas.get(ask.id);
    return area ? { ...ask, name: areaLabel(area), served: area.served } : [];
  });
}
