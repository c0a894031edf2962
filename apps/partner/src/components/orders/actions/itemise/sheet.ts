import { AddedServices, addedServices } from "@hamper/domain/billing/added-services";
import { countedItem } from "@hamper/domain/billing/counted-item";
import { type Itemisation, maxItemNoteLength } from "@hamper/domain/billing/itemisation";
import type { Worksheet } from "@hamper/domain/billing/worksheet";
import { line, required } from "@hamper/domain/input/fields";
import { amountAsTyped, TypedAmount } from "@hamper/domain/money/typed-amount";
import type { BillLine } from "@hamper/domain/pricing/bill-line";
import type { Item, Rate } from "@hamper/domain/pricing/item";
import { priceBill } from "@hamper/domain/pricing/price-bill";
import type { AddedService, Quote } from "@hamper/domain/pricing/quote";
import type { Tile } from "@hamper/domain/tiles/tiles";
import { m } from "@hamper/messages";
import * as v from "valibot";
import { currentRow, isUsed, itemOf, type Row, rowFor, rowSchema, savedRow } from "./rows.ts";

export type Sheet = { rows: Row[]; discount: string; reason: string; addedServices: AddedService[] };

/** What was counted, after a line for each booked service that is billed as a whole, such as by weight. */
export function savedSheet(
  { priced: { items, services, discount }, rates }: Worksheet,
  tiles: Tile[],
): Sheet {
  const booked = services.flatMap(({ id }) => tiles.find(({ rate }) => rate.id === id)?.rate ?? []);
  const counted = items.map((item) => savedRow(item, rates));
  const usual = booked.map((rate) => counted.find(({ id }) => id === rate.id) ?? rowFor(rate));
  return {
    rows: [...new Set([...usual, ...counted])],
    discount: discount ? amountAsTyped(discount.amountFils) : "",
    reason: discount?.reason ?? "",
    addedServices: [],
  };
}

function discountFilsOf({ discount }: Sheet): number {
  return v.parse(v.fallback(TypedAmount, 0), discount);
}

export function itemsOf({ rows }: Sheet): Item[] {
  return rows.flatMap((row) => itemOf(row) ?? []);
}

/** What was typed, at the worksheet's rates, with one question for each service that the quote did not know of. */
export function currentSheet(typed: Sheet, { priced, rates }: Worksheet): Sheet {
  const rows = typed.rows.map((row) => currentRow(row, rates));
  const work = [...priced.services, ...itemsOf({ ...typed, rows })];
  return { ...typed, rows, addedServices: addedServices(priced, work, typed.addedServices) };
}

export function quoteOf(sheet: Sheet, { priced: { quote } }: Worksheet): Quote | null {
  return quote && { ...quote, added: sheet.addedServices };
}

/** The bill as the server will price it, by the same rules. */
export function billOf(sheet: Sheet, worksheet: Worksheet): BillLine[] {
  return priceBill({
    ...worksheet.priced,
    items: itemsOf(sheet),
    quote: quoteOf(sheet, worksheet),
    discount: { amountFils: discountFilsOf(sheet), reason: sheet.reason },
    billed: true,
  });
}

/** Names each problem by its field: `rows.3.measure`. */
export function sheetSchema(sheet: Sheet): v.GenericSchema {
  const reason = line(maxItemNoteLength);
  return v.object({
    rows: v.tuple(sheet.rows.map((row) => (isUsed(row) ? rowSchema(row) : v.unknown()))),
    discount: sheet.discount.trim() ? TypedAmount : v.unknown(),
    reason: discountFilsOf(sheet) > 0 ? required(reason, m.reason_required) : reason,
    addedServices: AddedServices,
  });
}

export function itemisationOf(sheet: Sheet): Itemisation {
  const amountFils = discountFilsOf(sheet);
  return {
    items: itemsOf(sheet).map(countedItem),
    discount: amountFils > 0 ? { amountFils, reason: sheet.reason } : null,
    addedServices: sheet.addedServices,
  };
}

/** The booked services for which nothing is counted, and which the bill would therefore leave out. */
export function uncountedServices(sheet: Sheet, { priced, rates }: Worksheet): Rate[] {
  const counted = itemsOf(sheet).map(({ id }) => id);
  const isCounted = (service: Rate): boolean =>
    rates.some(({ id, serviceId }) => serviceId === service.id && counted.includes(id));
  return rates.filter((rate) => priced.services.some(({ id }) => id === rate.id) && !isCounted(rate));
}
