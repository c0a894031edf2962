import {
  type BoardFilter,
  type BoardPage,
  type BoardQuery,
  type BoardRow,
  boardPageSize,
} from "@hamper/domain/boards/board-page";
import { type Board, boardStatuses, boardStatusOf } from "@hamper/domain/boards/boards";
import { isLegOverdue } from "@hamper/domain/orders/leg";
import { workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import { sumOf } from "@hamper/domain/sum-of";
import { count } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { payingByCard } from "../../money/cards/find-cards.ts";
import { deliveries, joinDelivery, ordersWithIds } from "../../orders/records/find-orders.ts";
import { legStatus } from "../../orders/records/leg-rules.ts";
import { orderView } from "../../orders/records/order-view.ts";
import { legs, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { joinOrder, onBoard, rowOrder } from "./board-rows.ts";
import { boardOrder } from "./board-sorts.ts";

/** One page of a board with its counters, all read at one moment so that they agree. */
export function readBoard(
  installation: Installation,
  partner: Partner,
  board: Board,
  query: BoardQuery,
): Promise<BoardPage> {
  return installation.db.transaction(
    async (tx) => {
      const counts = await countRows(installation, tx, partner, board, query);
      const rows = await findRows(installation, tx, partner, board, query);
      const total = query.status
        ? (counts[query.status] ?? 0)
        : sumOf(Object.values(counts), (count) => count);
      const next = query.cursor + boardPageSize;
      const today = workingDayAt(partner.settings, installation.now());
      return { rows, counts, total, today, nextCursor: next < total ? String(next) : null };
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}

export async function countRows(
  { now }: Installation,
  tx: Database,
  partner: Partner,
  board: Board,
  filter: BoardFilter,
): Promise<BoardPage["counts"]> {
  const groups = await tx
    .select({ stage: orders.stage, legStatus, rows: count() })
    .from(legs)
    .innerJoin(orders, joinOrder)
    .where(onBoard(partner, board, { ...filter, status: undefined }, now()))
    .groupBy(orders.stage, legStatus);
  return Object.fromEntries(
    boardStatuses[board].map((status) => [
      status,
      sumOf(groups, (group) => (boardStatusOf(board, group) === status ? group.rows : 0)),
    ]),
  );
}

async function findRows(
  { config, now }: Installation,
  tx: Database,
  partner: Partner,
  board: Board,
  query: BoardQuery,
): Promise<BoardRow[]> {
  const sorted = await boardOrder(tx, partner.id, board, query.sort);
  const listed = tx
    .select({ orderId: legs.orderId, leg: legs.kind, stage: orders.stage, legStatus })
    .from(legs)
    .innerJoin(orders, joinOrder)
    .$dynamic();
  if (query.sort) listed.innerJoin(deliveries, joinDelivery);
  const page = await listed
    .where(onBoard(partner, board, query, now()))
    .orderBy(...sorted, ...rowOrder(board))
    .limit(boardPageSize)
    .offset(query.cursor);
  const ids = page.map(({ orderId }) => orderId);
  const found = await ordersWithIds(tx, partner.id, ids);
  const byCard = await payingByCard(tx, ids);

  return page.flatMap(({ orderId, leg, ...state }) => {
    const order = found.find(({ id }) => id === orderId);
    const status = boardStatusOf(board, state);
    if (!order || !status) return [];
    return {
      id: `${orderId}:${leg}`,
      order: orderView(config, partner, order),
      leg,
      status,
      overdue: isLegOverdue(order[leg], now()),
      paysByCard: byCard.has(orderId),
    };
  });
}
