import type { BoardSortKey } from "@hamper/domain/boards/board-page";
import type { Board } from "@hamper/domain/boards/boards";
import { readSort, type Sort } from "@hamper/domain/input/sort";
import { offeredLines } from "@hamper/domain/orders/accept-quote";
import { legStatuses } from "@hamper/domain/orders/leg-status";
import { stages } from "@hamper/domain/orders/stages";
import { totalsOf } from "@hamper/domain/pricing/totals";
import { eq, type SQL, sql } from "drizzle-orm";
import { byName } from "../../identity/people/by-name.ts";
import { deliveries, findOrders } from "../../orders/records/find-orders.ts";
import { legAddress, legStatus } from "../../orders/records/leg-rules.ts";
import { bySlot, orderSorts } from "../../orders/records/order-sorts.ts";
import { legs, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { byNumber, byRank, byText, orderedBy, type Sorts } from "../../platform/database/sort-values.ts";

/** What comes before a board's usual order, which settles the ties. The query has joined `deliveries`. */
export async function boardOrder(
  db: Database,
  partnerId: string,
  board: Board,
  sort: Sort<BoardSortKey> | undefined,
): Promise<SQL[]> {
  if (!sort) return [];
  const { key, direction } = readSort<BoardSortKey>(sort);
  const values = key === "total" ? [byNumber(await shownTotal(db, partnerId))] : boardSorts(board)[key];
  return orderedBy(values, direction);
}

function boardSorts(board: Board): Sorts<BoardSortKey> {
  const listsStops = board === "today" || board === "schedule";
  const addressPart = (part: SQL): SQL =>
    sql`case when ${deliveries.mode} = 'van' then ${legAddress} ->> ${part} end`;
  return {
    ...orderSorts(),
    // One area's streets stay together, as a van would visit them.
    address: [byText(addressPart(sql`'area'`)), byText(addressPart(sql`'street'`))],
    slot: bySlot(legs),
    technician: [byName(legs.technicianId)],
    due: [byNumber(sql`greatest(0, ${orders.totalFils} - ${orders.creditedFils} - ${orders.paidFils})`)],
    status: [listsStops ? byRank(legStatus, legStatuses) : byRank(orders.stage, stages)],
  };
}

/** A quote that awaits its answer is shown at the bill that it offers, which only the domain can price. */
async function shownTotal(db: Database, partnerId: string): Promise<SQL> {
  const quoted = await findOrders(db, partnerId, { where: eq(orders.stage, "quote_sent") });
  const offers = Object.fromEntries(
    quoted.map((order) => [order.id, totalsOf(offeredLines(order)).totalFils]),
  );
  return sql`coalesce((${JSON.stringify(offers)}::text::jsonb ->> ${orders.id}::text)::int, ${orders.totalFils})`;
}
