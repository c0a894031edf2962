import { m } from "@hamper/messages";
import * as v from "valibot";
import { nameIn } from "../language/name-in.ts";
import { Fils } from "../money/amount.ts";
import { formatAed } from "../money/fils.ts";
import type { Item, Rate } from "../pricing/item.ts";
import { takesFraction, unitField } from "../pricing/unit.ts";
import { unitLabels } from "../pricing/unit-labels.ts";
import { Refusal } from "../refusal.ts";
import type { CountedItem } from "./itemisation.ts";

/** Gives what was counted its own copy of its rate, or refuses it. `field` is its place in the request. */
export function pricedItem(item: CountedItem, rates: Rate[], field: string): Item {
  const rate = item.id ? rates.find(({ id }) => id === item.id) : oneOff(item, field);
  if (!rate) throw new Refusal("invalid", m.bill_item_unknown({ id: item.id ?? "" }), `${field}.id`);

  const { id, name, nameAr, service, priceFils, unit, byWeight } = rate;
  const quantity = byWeight ? weightOf(item, rate, field) : quantityOf(item, rate, field);
  const copy = { id, name, nameAr, ...(service && { service }), priceFils, ...unitField(unit), byWeight };
  return { ...copy, quantity, note: item.note };
}

export function checkWorkFits(workFils: number): void {
  if (!v.is(Fils, workFils))
    throw new Refusal("invalid", m.bill_too_large({ amount: formatAed(workFils) }), "items");
}

function weightOf({ grams }: CountedItem, rate: Rate, field: string): number {
  if (grams !== undefined) return grams;
  throw new Refusal("invalid", m.bill_needs_weight({ name: nameIn(rate) }), `${field}.grams`);
}

function quantityOf({ quantity }: CountedItem, rate: Rate, field: string): number {
  const { unit = "piece" } = rate;
  const name = nameIn(rate);
  const refusal = (message: string): Refusal => new Refusal("invalid", message, `${field}.quantity`);
  if (quantity === undefined) {
    throw refusal(
      takesFraction(unit)
        ? m.bill_needs_measure({ name, unit: unitLabels[unit]() })
        : m.bill_needs_quantity({ name }),
    );
  }
  if (takesFraction(unit) || Number.isInteger(quantity)) return quantity;
  throw refusal(unit === "pair" ? m.bill_whole_pairs({ name }) : m.bill_whole_pieces({ name }));
}

function oneOff({ name, priceFils, unit }: CountedItem, field: string): Rate {
  if (!name) throw new Refusal("invalid", m.field_required(), `${field}.name`);
  if (priceFils === undefined) throw new Refusal("invalid", m.field_required(), `${field}.priceFils`);
  return { id: "", name, nameAr: "", priceFils, unit, byWeight: null };
}
