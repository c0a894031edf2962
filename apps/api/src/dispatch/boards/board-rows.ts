import type { BoardFilter } from "@hamper/domain/boards/board-page";
import { type Board, boardStatusOf, nextLeg, type RowState } from "@hamper/domain/boards/boards";
import { legStatuses } from "@hamper/domain/orders/leg-status";
import { stages, stagesBetween, stagesFrom } from "@hamper/domain/orders/stages";
import { dayStart, workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import { and, desc, eq, gte, inArray, isNotNull, isNull, lt, or, type SQL, sql } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { isDueBy, isOnWorkingDay, isVan, legStatus } from "../../orders/records/leg-rules.ts";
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
export function onBoard(partner: Partner, board: Board, filter: BoardFilter, now: Date): SQL | undefined {
  const { status, q, technician, date, hour } = filter;
  return and(
    eq(legs.partnerId, partner.id),
    legs.current.getSQL(),
    scopeOf(partner, board, filter, now),
    rowsWhere((state) => {
      const listedAs = boardStatusOf(board, state);
      return status ? listedAs === status : listedAs !== undefined;
    }),
    // "is true" keeps the planner off the search index, which would find every past order that matches too.
    sql`(${matching({ q }) ?? sql`true`}) is true`,
    technician ? eq(legs.technicianId, technician) : undefined,
    date ? isOn(date, hour) : undefined,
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

/** A date alone is a working day. With an hour it names that hour on the clock, as capacity is counted. */
function isOn(date: IsoDate, hour: number | undefined): SQL {
  return hour === undefined ? isOnWorkingDay(date) : eq(legs.date, date);
}

function scopeOf({ settings }: Partner, board: Board, filter: BoardFilter, now: Date): SQL | undefined {
  const today = workingDayAt(settings, now);
  const began = dayStart(settings, today);
  switch (board) {
    case "today":
      return and(
        isVan,
        or(
          and(isNull(legs.outcome), or(isDueBy(today), isNotNull(legs.startedAt))),
          isOnWorkingDay(today),
          gte(legs.finishedAt, began),
        ),
      );
    case "schedule":
      return and(isVan, isOn(filter.date ?? today, filter.hour));
    case "delivery":
      return and(
        isNextLeg,
        or(inArray(orders.stage, stagesBetween("ready", "pending_confirmation")), deliveredSince(began)),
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
