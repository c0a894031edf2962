import { m } from "@hamper/messages";
import * as v from "valibot";
import {
  Id,
  line,
  maxCommentLength,
  maxNameLength,
  text,
  wholeNumber,
  wholeNumberText,
} from "../input/fields.ts";
import { SortedCursor } from "../input/paging.ts";
import { sortSchema } from "../input/sort.ts";
import { CalendarDate } from "../time/calendar-date.ts";
import { isRealDate } from "../time/dubai-time.ts";
import { counters, statuses } from "./stages.ts";

export const ordersPageSize = 100;

const Timestamp = v.pipe(
  v.string(),
  // A bare plus in a query string arrives as a space.
  v.transform((text) => text.replace(/ (?=\d\d:?\d\d$)/, "+")),
  v.check(
    (text) =>
      isRealDate(text.slice(0, 10)) &&
      /^.{10}T.+(Z|[+-]\d\d:?\d\d)$/.test(text) &&
      !Number.isNaN(Date.parse(text)),
    () => m.timestamp_invalid(),
  ),
  v.transform((text) => new Date(text)),
);

/** Narrows the list, the counters and the export alike. */
export const OrderFilter = v.object({
  q: v.optional(line(maxNameLength)),
  /** One status or several, separated by commas. */
  status: v.optional(
    v.pipe(
      v.string(),
      v.transform((list) => list.split(",")),
      v.array(v.picklist(statuses)),
    ),
  ),
  /** The Dubai days on which the orders were received, both included. */
  from: v.optional(CalendarDate),
  to: v.optional(CalendarDate),
  /** The slot's own date, as an order is read back. */
  pickup_date: v.optional(CalendarDate),
  delivery_date: v.optional(CalendarDate),
  /** The working day, which a slot after midnight shares with its evening. */
  pickup_day: v.optional(CalendarDate),
  delivery_day: v.optional(CalendarDate),
  updated_since: v.optional(Timestamp),
  channel: v.optional(Id),
  /** Exactly, where `q` finds any part of it. */
  external_id: v.optional(line(maxNameLength)),
  /** Handed over, with money still owed. */
  unpaid: v.optional(v.literal("true")),
});
export type OrderFilter = v.InferOutput<typeof OrderFilter>;

export const orderSortKeys = [
  "reference",
  "created",
  "customer",
  "service",
  "pickup",
  "delivery",
  "total",
  "status",
] as const;
export type OrderSortKey = (typeof orderSortKeys)[number];

export const ExportQuery = v.object({ ...OrderFilter.entries, sort: sortSchema(orderSortKeys) });
export type ExportQuery = v.InferOutput<typeof ExportQuery>;

export const OrderQuery = v.object({
  ...ExportQuery.entries,
  limit: v.optional(wholeNumberText(1, 500), String(ordersPageSize)),
  cursor: SortedCursor,
});
export type OrderQuery = v.InferOutput<typeof OrderQuery>;

export const OrderCounts = v.object({ total: v.number(), ...v.entriesFromList(counters, v.number()) });
export type OrderCounts = v.InferOutput<typeof OrderCounts>;

export const Version = wholeNumber(1, 2 ** 31 - 1);

/** The body of `PUT /api/orders/{id}`. */
export const OrderUpdate = v.pipe(
  v.object({
    status: v.optional(v.picklist(statuses)),
    notes: v.nullish(text(maxCommentLength), ""),
    changedBy: v.nullish(line(maxNameLength), ""),
    version: v.optional(Version),
  }),
  v.forward(
    v.check(
      ({ status, notes }) => status !== undefined || notes !== "",
      () => m.update_empty(),
    ),
    ["status"],
  ),
);
export type OrderUpdate = v.InferOutput<typeof OrderUpdate>;
