import { maxItemLines } from "@hamper/domain/billing/itemisation";
import { describeRate } from "@hamper/domain/billing/line-view";
import type { PublicPrice } from "@hamper/domain/billing/public-prices";
import { countedAt } from "@hamper/domain/orders/booking-count";
import type { Item } from "@hamper/domain/pricing/item";
import { isNoQuantity, typedQuantityOf } from "@hamper/domain/tiles/quantities";
import { m } from "@hamper/messages";
import * as v from "valibot";

/** Each quantity as it is typed, by its price's id. */
export type TypedCount = Record<string, string>;

/** The items that can be read, and what is wrong with each of the others, by its id. */
export type ReadCount = { items: Item[]; problems: Map<string, string> };

export function readCount(typed: TypedCount, prices: PublicPrice[]): ReadCount {
  const count: ReadCount = { items: [], problems: new Map() };
  for (const [id, text] of Object.entries(typed)) {
    const price = prices.find((listed) => listed.id === id);
    if (!price || isNoQuantity(text)) continue;
    const rate = countedAt(price, 0);
    const read = v.safeParse(typedQuantityOf(rate), text);
    const problem = read.issues?.[0].message ?? m.count_full({ limit: maxItemLines });
    if (read.success && count.items.length < maxItemLines) count.items.push(countedAt(price, read.output));
    else count.problems.set(id, m.tiles_bad_count({ name: describeRate(rate), problem }));
  }
  return count;
}

export function asTyped(count: Item[]): TypedCount {
  return Object.fromEntries(count.map(({ id, quantity }) => [id, String(quantity)]));
}
