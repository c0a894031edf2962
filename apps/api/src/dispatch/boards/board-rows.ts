import type { BoardFilter } from "@hamper/domain/boards/board-page";
import { type Board, boardStatusOf, nextLeg, type RowState } from "@hamper/domain/boards/boards";
import { legStatuses } from "@hamper/domain/orders/leg-status";
import { stages, stagesBetween, stagesFrom } from "@hamper/domain/orders/stages";
import { dubaiDate, dubaiInstant } from "@hamper/domain/time/dubai-time";
import { and, desc, eq, gte, inArray, isNotNull, isNull, lt, lte, or, type SQL, sql } from "drizzle-orm";
import { isVan, legStatus } from "../../orders/records/leg-rules.ts";
import { matching } from "../../orders/records/list-orders.ts";
import { isStanding } from "../../orders/records/order-events.ts";
import { legs, orderEvents, orders } from "../../orders/records/tables.ts";

/** A board's rows are legs, each joined to its order. */
export const joinOrder = and(eq(orders.id, legs.orderId), eq(orders.partnerId, legs.partnerId));

const deliveredStages = stagesFrom("delivered");
const collectedStages = stages.filter((stage) => nextLeg(stage) === "delivery");
const isDelivered = inArray(orders.stage, deliveredStages);
const isNextLeg = sql`(${legs.kind} = 'delivery') = (${inArray(orders.stage, collectedStages)})`;

/** The rows that a board lists under a filter. Each board's scope is open work or one day's, never the archive. */
export function onBoard(partnerId: string, board: Board, filter: BoardFilter, now: Date): SQL | undefined {
  const { status, q, technician, date, hour } = filter;
  return and(
    eq(legs.partnerId, partnerId),
    legs.current.getSQL(),
    scopeOf(board, filter, now),
    rowsWhere((state) => {
      const listedAs = boardStatusOf(board, state);
      return status ? listedAs === status : listedAs !== undefined;
    }),
    // "is true" keeps the planner off the search index, which would find every past order that matches too.
    sql`(${matching({ q }) ?? sql`true`}) is true`,
    technician ? eq(legs.technicianId, technician) : undefined,
    date ? eq(legs.date, date) : undefined,
    hour === undefined ? undefined : eq(legs.hour, hour),
  );
}

/** Turns a rule of the domain into SQL, by asking it about every stage and leg status. */
export function rowsWhere(holds: (state: RowState) => boolean): SQL | undefined {
  return or(
    ...legStatuses.map((status) => {
      const matches = stages.filter((stage) => holds({ stage, legStatus: status }));
      return and(inArray(orders.stage, matches), eq(legStatus, status));
    }),
  );
}

/** New bookings run newest first. Elsewhere the slot that ends first leads, which puts overdue stops on top. */
export function rowOrder(board: Board): SQL[] {
  if (board === "new") return [desc(orders.number)];
  return [
    isNotNull(legs.outcome),
    isDelivered,
    sql`${legs.date}, ${legs.endMinute}, ${legs.startMinute}`,
    desc(eq(orders.priority, "urgent")),
    sql`${orders.number}, ${legs.kind} desc`,
  ];
}

function scopeOf(board: Board, filter: BoardFilter, now: Date): SQL | undefined {
  const today = dubaiDate(now);
  const midnight = dubaiInstant(today);
  switch (board) {
    case "today":
      return and(
        isVan,
        or(
          and(isNull(legs.outcome), or(lte(legs.date, today), isNotNull(legs.startedAt))),
          eq(legs.date, today),
          gte(legs.finishedAt, midnight),
        ),
      );
    case "schedule":
      return and(isVan, eq(legs.date, filter.date ?? today));
    case "delivery":
      return and(
        isNextLeg,
        or(inArray(orders.stage, stagesBetween("ready", "pending_confirmation")), deliveredSince(midnight)),
      );
    default:
      return isNextLeg;
  }
}

function deliveredSince(instant: Date): SQL | undefined {
  const deliveredEarlier = and(
    eq(orderEvents.orderId, orders.id),
    inArray(orderEvents.toStage, deliveredStages),
    lt(orderEvents.at, instant),
    isStanding,
  );
  return and(
    gte(orders.updatedAt, instant),
    sql`not exists (select from ${orderEvents} where ${deliveredEarlier})`,
  );
}
