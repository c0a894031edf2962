import { m } from "@hamper/messages";
import * as v from "valibot";
import { describeRate } from "../billing/line-view.ts";
import { TypedMeasure, TypedQuantity, TypedWeight } from "../billing/typed-measures.ts";
import type { Rate } from "../pricing/item.ts";
import { takesFraction } from "../pricing/unit.ts";
import type { Entry } from "./read-entry.ts";
import { isMeasured } from "./tiles.ts";

/**
 * What picking a rate adds to the quantity that is `counted`, or why it cannot. With no count a piece is one, and
 * a measure has no change yet, or is taken off whole.
 */
export function changeFor(
  rate: Rate,
  { takesOff, count }: Entry,
  counted: number,
): { change?: number; problem?: string } {
  const name = describeRate(rate);
  const read = count ? v.safeParse(typedQuantityOf(rate), count) : undefined;
  if (read?.issues) return { problem: m.tiles_bad_count({ name, problem: read.issues[0].message }) };
  const amount = read?.output ?? (isMeasured(rate) ? undefined : 1);
  if (!takesOff) return { change: amount };
  return counted > 0
    ? { change: -Math.min(amount ?? counted, counted) }
    : { problem: m.tiles_not_counted({ name }) };
}

/** Reads a typed count as an item's `quantity`, which is grams where the rate is by weight. */
export function typedQuantityOf(rate: Pick<Rate, "byWeight" | "unit">): v.GenericSchema<string, number> {
  if (rate.byWeight) return TypedWeight;
  return takesFraction(rate.unit) ? TypedMeasure : TypedQuantity;
}

/** The same the other way round. */
export function quantityAsTyped({ byWeight }: Pick<Rate, "byWeight">, quantity: number): string {
  return String(byWeight ? quantity / 1000 : Math.round(quantity * 1000) / 1000);
}

/** Blank, 0 or the "0." on the way to a half, which is no mistake: there is none of it. */
export function isNoQuantity(typed: string): boolean {
  return /^[0٠]*[.,٫]?[0٠]*$/.test(typed.trim());
}
