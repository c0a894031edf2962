import * as v from "valibot";
import { RunSheet, RunSheets, type SheetFacts, SheetStop } from "../planner/run-sheet.ts";
import { doorAmountsOf } from "../stops/door-amounts.ts";
import { amountToCollectFils, dueBy } from "../stops/stop.ts";

export const PricedStop = v.object({
  ...SheetStop.entries,
  /** What is due instead, if the door is reached after each of these moments. The earliest is first. */
  ifLate: v.array(v.object({ after: v.string(), amountFils: v.number() })),
});
export type PricedStop = v.InferOutput<typeof PricedStop>;

export const PricedSheet = v.object({
  ...RunSheet.entries,
  stops: v.array(PricedStop),
  waiting: v.array(PricedStop),
});
export type PricedSheet = v.InferOutput<typeof PricedSheet>;

export const PricedSheets = v.object({ ...RunSheets.entries, sheets: v.array(PricedSheet) });
export type PricedSheets = v.InferOutput<typeof PricedSheets>;

/** Paper cannot follow the clock, so each delivery has what the phone asks for now, and all that it will ask for later. */
export function priceSheet(sheet: RunSheet, facts: SheetFacts, now: Date): PricedSheet {
  const price = (stop: SheetStop): PricedStop => priceStop(stop, facts, now);
  return { ...sheet, stops: sheet.stops.map(price), waiting: sheet.waiting.map(price) };
}

function priceStop(stop: SheetStop, { day, orders }: SheetFacts, now: Date): PricedStop {
  const order = orders.get(day.stops.find(({ id }) => id === stop.id)?.orderId ?? "");
  if (!order || stop.leg !== "delivery" || stop.paysByCard) return { ...stop, ifLate: [] };

  const arrivedAt = order.delivery.arrivedAt?.toISOString() ?? null;
  const door = { ...stop, ...doorAmountsOf(order, stop.leg), arrivedAt };
  const deadlines = [dueBy(door), ...(door.lateSurcharge ? [new Date(door.lateSurcharge.until)] : [])];
  const ifLate = deadlines.flatMap((deadline) => {
    const amountFils = amountToCollectFils(door, new Date(deadline.getTime() + 1));
    const isDrop = deadline >= now && amountFils < amountToCollectFils(door, deadline);
    return isDrop ? { after: deadline.toISOString(), amountFils } : [];
  });
  return { ...stop, amountFils: amountToCollectFils(door, now), ifLate };
}
