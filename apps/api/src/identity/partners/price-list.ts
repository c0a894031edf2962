import { PriceList, type PriceListItem } from "@hamper/domain/billing/price-list";
import { parseInput } from "@hamper/domain/input/parse-input";
import { eq, sql } from "drizzle-orm";
import * as v from "valibot";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { announce } from "../../platform/live/announce.ts";
import { lockSettings } from "./change-settings.ts";
import { priceLists } from "./tables.ts";

export async function priceListOf(db: Database, partnerId: string): Promise<PriceListItem[]> {
  return onlyRow(await db.select().from(priceLists).where(eq(priceLists.partnerId, partnerId))).entries;
}

/** Only the entries that these items name. Where they name none, nothing is read. */
export async function entriesCounted(
  db: Database,
  partnerId: string,
  items: { id?: string }[],
): Promise<PriceListItem[]> {
  const ids = items.flatMap(({ id }) => (id?.startsWith("item:") ? [id.slice("item:".length)] : []));
  if (ids.length === 0) return [];
  const named =
    sql`jsonb_path_query_array(${priceLists.entries}, '$[*] ? (@.id == $ids[*])', ${JSON.stringify({ ids })}::text::jsonb)`.mapWith(
      priceLists.entries,
    );
  return onlyRow(await db.select({ named }).from(priceLists).where(eq(priceLists.partnerId, partnerId)))
    .named;
}

/** Applies an edit to the latest list, in turn with the editors of the settings. An invalid result is refused. */
export function changePriceList(
  db: Database,
  partnerId: string,
  edit: (priceList: PriceListItem[]) => PriceListItem[],
): Promise<PriceListItem[]> {
  return db.transaction(async (tx) => {
    await lockSettings(tx, partnerId);
    const edited = { priceList: edit(await priceListOf(tx, partnerId)) };
    const entries = parseInput(v.object({ priceList: PriceList }), edited).priceList;
    await tx.update(priceLists).set({ entries }).where(eq(priceLists.partnerId, partnerId));
    await announce(tx, { partnerId, topic: "price-list" });
    return entries;
  });
}
