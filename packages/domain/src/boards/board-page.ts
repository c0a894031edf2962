import * as v from "valibot";
import { Id, line, maxNameLength, wholeNumberText } from "../input/fields.ts";
import { sortSchema } from "../input/sort.ts";
import { OrderView } from "../orders/order-view.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import { CalendarDate } from "../time/calendar-date.ts";
import { allBoardStatuses } from "./boards.ts";

export const boardPageSize = 100;

const Status = v.picklist(allBoardStatuses);

/** Narrows a board's rows and its bulk buttons alike. The counters ignore `status`. */
export const BoardFilter = v.object({
  status: v.optional(Status),
  q: v.optional(line(maxNameLength)),
  technician: v.optional(Id),
  date: v.optional(CalendarDate),
  hour: v.optional(wholeNumberText(0, 23)),
});
export type BoardFilter = v.InferOutput<typeof BoardFilter>;

/** "slot" and "technician" are those of the row's stop, and "due" is what is left to pay. */
export const boardSortKeys = [
  "reference",
  "created",
  "customer",
  "service",
  "address",
  "slot",
  "delivery",
  "technician",
  "total",
  "due",
  "status",
] as const;
export type BoardSortKey = (typeof boardSortKeys)[number];

export const BoardQuery = v.object({
  ...BoardFilter.entries,
  sort: sortSchema(boardSortKeys),
  cursor: v.optional(wholeNumberText(0, 1_000_000), "0"),
});
export type BoardQuery = v.InferOutput<typeof BoardQuery>;

/** An order, and the one of its two stops that the row is about. */
export const BoardRow = v.object({
  id: v.string(),
  order: OrderView,
  leg: v.picklist(legKinds),
  status: Status,
  overdue: v.boolean(),
  /** A saved card will be charged, so nobody collects. */
  paysByCard: v.boolean(),
});
export type BoardRow = v.InferOutput<typeof BoardRow>;

export const BoardPage = v.object({
  rows: v.array(BoardRow),
  counts: v.record(Status, v.number()),
  /** The rows on all pages. */
  total: v.number(),
  /** The working day, which outlasts midnight while last night's hours run. */
  today: v.string(),
  nextCursor: v.nullable(v.string()),
});
export type BoardPage = v.InferOutput<typeof BoardPage>;
