import { maxItemNoteLength } from "@hamper/domain/billing/itemisation";
import { describeRate } from "@hamper/domain/billing/line-view";
import { line, maxNameLength, required } from "@hamper/domain/input/fields";
import { amountAsTyped, TypedAmount } from "@hamper/domain/money/typed-amount";
import type { Item, Rate } from "@hamper/domain/pricing/item";
import { type Unit, unitField } from "@hamper/domain/pricing/unit";
import { isNoQuantity, quantityAsTyped, typedQuantityOf } from "@hamper/domain/tiles/quantities";
import { m } from "@hamper/messages";
import * as v from "valibot";

/** A line as it is typed. One with no rate is a one-off, with a name, a price and a unit of its own. */
export type Row = {
  id: string;
  rate?: Rate;
  /** Its rate has left the price list, or is now for another unit. */
  outdated?: true;
  name: string;
  price: string;
  unit: Unit;
  measure: string;
  note: string;
};

export function rowFor(rate?: Rate): Row {
  return { id: rate?.id ?? "", rate, name: "", price: "", unit: "piece", measure: "", note: "" };
}

export function savedRow(item: Item, rates: Rate[]): Row {
  const { id, name, priceFils, unit = "piece", quantity, note } = item;
  const rate = rates.find((listed) => listed.id === id);
  const own = !rate && { name, price: amountAsTyped(priceFils), unit };
  return { ...rowFor(rate), ...own, measure: quantityAsTyped(item, quantity), note };
}

/** The line at today's price. Its quantity is never read in another unit than it was counted in. */
export function currentRow({ outdated: _, ...row }: Row, rates: Rate[]): Row {
  const { rate: counted } = row;
  if (!counted) return row;
  const rate = rates.find(({ id }) => id === counted.id);
  const isAlike = rate && rate.unit === counted.unit && Boolean(rate.byWeight) === Boolean(counted.byWeight);
  if (isAlike || (rate && !isUsed(row))) return { ...row, rate };
  return { ...row, outdated: true };
}

/** The same line as a one-off, at the price that it had. */
export function asOneOff({ measure, note }: Row, rate: Rate): Row {
  const { priceFils, unit = "piece" } = rate;
  return {
    ...rowFor(),
    name: describeRate(rate).slice(0, maxNameLength),
    price: amountAsTyped(priceFils),
    unit,
    measure,
    note,
  };
}

/** How a line is counted. */
export function measureOf({ rate, unit }: Row): Pick<Rate, "byWeight" | "unit"> {
  return rate ?? { byWeight: null, unit };
}

/** A line left blank or at 0 is not on the bill. One that has a note or a name is never dropped in silence. */
export function isUsed({ measure, name, note }: Row): boolean {
  return !isNoQuantity(measure) || `${name}${note}`.trim() !== "";
}

export function rowSchema(row: Row): v.GenericSchema<unknown, Item> {
  const { rate, unit } = row;
  const measure = row.outdated ? v.never(() => m.itemise_outdated()) : typedQuantityOf(measureOf(row));
  const counted = { measure, note: line(maxItemNoteLength) };
  if (rate) {
    return v.pipe(
      v.object(counted),
      v.transform(({ measure, note }) => ({ ...rate, quantity: measure, note })),
    );
  }
  return v.pipe(
    v.object({ ...counted, name: required(line(maxNameLength)), price: TypedAmount }),
    v.transform(({ measure, price, ...own }) => ({
      ...own,
      ...unitField(unit),
      id: "",
      nameAr: "",
      byWeight: null,
      priceFils: price,
      quantity: measure,
    })),
  );
}

/** The item that a line stands for, once it can be read. */
export function itemOf(row: Row): Item | undefined {
  const read = v.safeParse(rowSchema(row), row);
  return read.success ? read.output : undefined;
}

/** 0 until it can be read. */
export function quantityOf(row: Row): number {
  return v.parse(v.fallback(typedQuantityOf(measureOf(row)), 0), row.measure);
}
