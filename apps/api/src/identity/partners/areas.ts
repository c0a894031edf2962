import type { Address } from "@hamper/domain/addresses/address";
import { checkPinServed } from "@hamper/domain/addresses/check-pin-served";
import type { Area } from "@hamper/domain/areas/area";
import { checkAreaServed, isNarrowed } from "@hamper/domain/areas/check-area-served";
import { eq } from "drizzle-orm";
import { type Database, lockUntilCommit, onlyRow } from "../../platform/database/database.ts";
import { announce } from "../../platform/live/announce.ts";
import type { Partner } from "./partner.ts";
import { areaLists, partners } from "./tables.ts";

export async function areasOf(db: Database, partnerId: string): Promise<Area[]> {
  return onlyRow(await db.select().from(areaLists).where(eq(areaLists.partnerId, partnerId))).areas;
}

/** Refuses an address, or its pin, in an area that the partner does not serve. `part` is its name in the request. */
export async function checkAddressServed(
  db: Database,
  partner: Partner,
  address: Address,
  part: string,
): Promise<void> {
  if (!partner.areasNarrowed) return;
  const areas = await areasOf(db, partner.id);
  checkAreaServed(areas, address.area, part);
  checkPinServed(areas, address.location, part);
}

/** Applies an edit to the latest list, one editor at a time. */
export function changeAreas(
  db: Database,
  partnerId: string,
  edit: (areas: Area[]) => Area[],
): Promise<Area[]> {
  return db.transaction(async (tx) => {
    await lockUntilCommit(tx, `areas of ${partnerId}`);
    const areas = edit(await areasOf(tx, partnerId));
    await tx.update(areaLists).set({ areas }).where(eq(areaLists.partnerId, partnerId));
    await tx
      .update(partners)
      .set({ areasNarrowed: isNarrowed(areas) })
      .where(eq(partners.id, partnerId));
    await announce(tx, { partnerId, topic: "areas" });
    return areas;
  });
}
