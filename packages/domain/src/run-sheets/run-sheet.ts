import * as v from "valibot";
import { Address } from "../addresses/address.ts";
import { Id } from "../input/fields.ts";
import { handovers } from "../orders/handover.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import { sumOf } from "../sum-of.ts";
import { CalendarDate } from "../time/calendar-date.ts";

const waits = ["needs_rescheduling", "not_ready", "awaiting_approval", "no_address"] as const;
export type Wait = (typeof waits)[number];

export const SheetStop = v.object({
  id: v.string(),
  leg: v.picklist(legKinds),
  reference: v.string(),
  ticket: v.string(),
  date: v.string(),
  time: v.string(),
  evening: v.optional(v.string()),
  expectedAt: v.nullable(v.string()),
  runsLate: v.boolean(),
  /** Why it cannot be driven yet. */
  waitsFor: v.nullable(v.picklist(waits)),
  urgent: v.boolean(),
  sameDay: v.boolean(),
  practice: v.boolean(),
  customerName: v.string(),
  phone: v.string(),
  address: v.nullable(Address),
  handover: v.picklist(handovers),
  notes: v.string(),
  /** For a delivery, the bags counted at the pickup. */
  bags: v.nullable(v.number()),
  amountFils: v.number(),
  amountIsEstimate: v.boolean(),
  /** What is due instead, if the door is reached after each of these moments. The earliest is first. */
  ifLate: v.array(v.object({ after: v.string(), amountFils: v.number() })),
  paysByCard: v.boolean(),
});
export type SheetStop = v.InferOutput<typeof SheetStop>;

/** A technician's open stops in driving order, and apart from them those that must wait. */
export const RunSheet = v.object({
  technicianId: v.string(),
  name: v.string(),
  stops: v.array(SheetStop),
  waiting: v.array(SheetStop),
});
export type RunSheet = v.InferOutput<typeof RunSheet>;

export const RunSheetChoice = v.object({ date: v.optional(CalendarDate), technician: v.optional(Id) });
export type RunSheetChoice = v.InferOutput<typeof RunSheetChoice>;

export const RunSheets = v.object({
  date: v.string(),
  madeAt: v.string(),
  sheets: v.array(RunSheet),
  /** The day's stops that have no technician, and so are on no sheet. */
  unassigned: v.number(),
});
export type RunSheets = v.InferOutput<typeof RunSheets>;

/** What the stops that can be driven should bring in at the door. */
export function sheetTotalFils({ stops }: RunSheet): number {
  return sumOf(stops, ({ paysByCard, amountFils }) => (paysByCard ? 0 : amountFils));
}
