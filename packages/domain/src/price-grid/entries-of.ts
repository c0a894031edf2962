import * as v from "valibot";
import { newEntryId } from "../billing/garments.ts";
import type { PriceListItem } from "../billing/price-list.ts";
import { isSame } from "../merging/same.ts";
import { TypedAmount } from "../money/typed-amount.ts";
import { nameOf, type PriceRow, pricesOf, rowsOf } from "./price-row.ts";
import { TypedUnit } from "./typed-unit.ts";

type Details = Omit<PriceListItem, "id" | "serviceId" | "priceFils">;

/** The price list that rows with no problems make. What was not edited is exactly as `saved` has it. */
export function entriesOf(rows: PriceRow[], saved: PriceListItem[]): PriceListItem[] {
  const savedEntries = new Map(saved.map((entry) => [entry.id, entry]));
  const savedDetails = new Map(
    rowsOf(saved).flatMap((row) => Object.values(row.entryIds).map((id) => [id, detailsOf(row)])),
  );
  const taken = new Set([...savedEntries.keys(), ...rows.flatMap((row) => Object.values(row.entryIds))]);
  const used = new Set<string>();

  return rows.flatMap((row) =>
    pricesOf(row).map(([serviceId, typed]) => {
      const details = detailsOf(row);
      const own = row.entryIds[serviceId];
      const id = own && !used.has(own) ? own : newEntryId({ ...details, serviceId }, taken);
      taken.add(id);
      used.add(id);
      const unedited = isSame(savedDetails.get(id), details) ? savedEntries.get(id) : undefined;
      return { id, ...details, ...unedited, serviceId, priceFils: v.parse(TypedAmount, typed) };
    }),
  );
}

function detailsOf(row: PriceRow): Details {
  const { nameAr, category, categoryAr, unit } = row;
  return { name: nameOf(row), nameAr, category, categoryAr, unit: v.parse(TypedUnit, unit) };
}
