import type { BoardFilter } from "@hamper/domain/boards/board-page";
import type { Board } from "@hamper/domain/boards/boards";
import { type BulkAction, type BulkCandidate, isEligible, maxBulkRows } from "@hamper/domain/boards/bulk";
import { referenceOf } from "@hamper/domain/orders/order";
import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import { and, eq, or } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { isVan, workingDay } from "../../orders/records/leg-rules.ts";
import { legs, orders } from "../../orders/records/tables.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { joinOrder, onBoard, rowOrder, rowsWhere } from "./board-rows.ts";

/** The rows, on every page of a board, that a bulk button takes when none is ticked. */
export async function findCandidates(
  { db, now }: Installation,
  partner: Partner,
  board: Board,
  { action, ...filter }: BoardFilter & { action: BulkAction },
): Promise<BulkCandidate[]> {
  const eligible = legKinds.map((leg) =>
    and(
      eq(legs.kind, leg),
      rowsWhere((state) => isEligible(action, state, leg)),
    ),
  );
  const rows = await db
    .select({
      id: orders.id,
      number: orders.number,
      version: orders.version,
      leg: legs.kind,
      date: workingDay,
    })
    .from(legs)
    .innerJoin(orders, joinOrder)
    .where(and(onBoard(partner, board, filter, now()), isVan, or(...eligible)))
    .orderBy(...rowOrder(board))
    .limit(maxBulkRows);
  return rows.map(({ number, ...row }) => ({ ...row, ref_no: referenceOf(number) }));
}
