import { AddedServices, addedServices } from "@hamper/domain/billing/added-services";
import { countedItem } from "@hamper/domain/billing/counted-item";
import { type Itemisation, maxItemNoteLength } from "@hamper/domain/billing/itemisation";
import { TypedQuantity, TypedWeight } from "@hamper/domain/billing/typed-measures";
import type { Worksheet } from "@hamper/domain/billing/worksheet";
import { line, maxNameLength, required } from "@hamper/domain/input/fields";
import { amountAsTyped, TypedAmount } from "@hamper/domain/money/typed-amount";
import type { BillLine } from "@hamper/domain/pricing/bill-line";
import type { Item, Rate } from "@hamper/domain/pricing/item";
import { priceBill } from "@hamper/domain/pricing/price-bill";
import type { AddedService, Quote } from "@hamper/domain/pricing/quote";
import { m } from "@hamper/messages";
import * as v from "valibot";

/** A line as it is typed. One with no rate is a one-off, with a name and a price of its own. */
export type Row = { id: string; rate?: Rate; name: string; price: string; measure: string; note: string };
export type Sheet = { rows: Row[]; discount: string; reason: string; addedServices: AddedService[] };

export function rowFor(rate?: Rate): Row {
  return { id: rate?.id ?? "", rate, name: "", price: "", measure: rate?.byWeight ? "" : "1", note: "" };
}

/** A line for each booked service and the items listed under it, counted or empty, and then whatever else was counted. */
export function savedSheet({ priced: { items, services, discount }, rates }: Worksheet): Sheet {
  const booked = services.flatMap(({ id }) => rates.filter(({ serviceId }) => serviceId === id));
  const counted = items.map((item) => savedRow(item, rates));
  const usual = booked.map(
    (rate) => counted.find(({ id }) => id === rate.id) ?? { ...rowFor(rate), measure: "" },
  );
  return {
    rows: [...new Set([...usual, ...counted])],
    discount: discount ? amountAsTyped(discount.amountFils) : "",
    reason: discount?.reason ?? "",
    addedServices: [],
  };
}

function savedRow({ id, name, priceFils, byWeight, quantity, note }: Item, rates: Rate[]): Row {
  const rate = rates.find((listed) => listed.id === id);
  const measure = String(byWeight ? quantity / 1000 : quantity);
  return { ...rowFor(rate), ...(!rate && { name, price: amountAsTyped(priceFils) }), measure, note };
}

/** A line left blank or at 0 is not on the bill. One that has a note is never dropped in silence. */
function isUsed({ measure, note }: Row): boolean {
  return !/^[0٠]?$/.test(measure.trim()) || note.trim() !== "";
}

function rowSchema({ rate }: Row): v.GenericSchema<unknown, Item> {
  const counted = { measure: rate?.byWeight ? TypedWeight : TypedQuantity, note: line(maxItemNoteLength) };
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

function discountFilsOf({ discount }: Sheet): number {
  return v.parse(v.fallback(TypedAmount, 0), discount);
}

export function itemsOf({ rows }: Sheet): Item[] {
  return rows.flatMap((row) => itemOf(row) ?? []);
}

/** What was typed, at the worksheet's rates, with one question for each service that the quote did not know of. */
export function currentSheet(typed: Sheet, { priced, rates }: Worksheet): Sheet {
  const rows = typed.rows.map((row) => ({
    ...row,
    rate: rates.find(({ id }) => id === row.rate?.id) ?? row.rate,
  }));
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
