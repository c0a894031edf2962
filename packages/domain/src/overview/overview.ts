import * as v from "valibot";
import { wholeNumberText } from "../input/fields.ts";
import { sortSchema } from "../input/sort.ts";
import { OrderView } from "../orders/order-view.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import { PeriodQuery } from "./period.ts";
import { Tally } from "./tally.ts";

const DayFigures = v.object({ date: v.string(), ...v.pick(Tally, ["received", "revenueFils"]).entries });

export const PeriodFigures = v.object({
  from: v.string(),
  to: v.string(),
  totals: Tally,
  days: v.array(DayFigures),
});
export type PeriodFigures = v.InferOutput<typeof PeriodFigures>;

export const Overview = v.object({ current: PeriodFigures, previous: PeriodFigures });
export type Overview = v.InferOutput<typeof Overview>;

/** What is waiting for the office now, whatever the period. */
export const Attention = v.object(v.entriesFromList(["new", "unassigned", "overdue", "flagged"], v.number()));
export type Attention = v.InferOutput<typeof Attention>;

export const figurePageSize = 50;

export const figureSortKeys = [
  "reference",
  "counted",
  "customer",
  "service",
  "stop",
  "total",
  "revenue",
  "status",
] as const;
export type FigureSortKey = (typeof figureSortKeys)[number];

export const FigureQuery = v.object({
  ...PeriodQuery.entries,
  sort: sortSchema(figureSortKeys),
  cursor: v.optional(wholeNumberText(0, 1_000_000), "0"),
});
export type FigureQuery = v.InferOutput<typeof FigureQuery>;

/** One of the things that a figure counted, and when it happened. Two stops of one order are two rows. */
export const FigureRow = v.object({
  id: v.string(),
  at: v.string(),
  order: OrderView,
  leg: v.nullable(v.picklist(legKinds)),
  revenueFils: v.number(),
});
export type FigureRow = v.InferOutput<typeof FigureRow>;
