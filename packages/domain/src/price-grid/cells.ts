import { getLocale } from "@hamper/messages/runtime";
import * as v from "valibot";
import { wordsIn } from "../language/name-in.ts";
import { amountAsTyped, TypedAmount } from "../money/typed-amount.ts";
import { unitLabels } from "../pricing/unit-labels.ts";
import { type Category, categoryNamed } from "./categories.ts";
import type { PriceRow } from "./price-row.ts";
import { readUnit } from "./typed-unit.ts";

/** A service's id never holds a colon. */
export type ColumnKey = "name" | "nameAr" | "unit" | "category" | `price:${string}`;

export function priceColumn(serviceId: string): ColumnKey {
  return `price:${serviceId}`;
}

export function serviceOf(column: string): string | undefined {
  return column.split(":")[1];
}

/** What a cell shows, which `withCell` reads back. */
export function cellText(row: PriceRow, column: ColumnKey): string {
  if (column === "name" || column === "nameAr") return row[column];
  if (column === "category") return wordsIn(getLocale(), row.category, row.categoryAr);
  if (column !== "unit") return row.prices[serviceOf(column) ?? ""] ?? "";
  const unit = readUnit(row.unit);
  return unit ? unitLabels[unit]() : row.unit;
}

/** What can be read is tidied, and the rest is kept as it was typed. */
export function withCell(row: PriceRow, column: ColumnKey, typed: string, known: Category[]): PriceRow {
  const text = tidyText(typed);
  if (text === cellText(row, column)) return row;
  if (column === "name" || column === "nameAr") return { ...row, [column]: text };
  if (column === "category") return { ...row, ...categoryNamed(text, known) };
  if (column === "unit") return { ...row, unit: readUnit(text) ?? text };
  return { ...row, prices: { ...row.prices, [serviceOf(column) ?? ""]: tidyPrice(text) } };
}

function tidyText(typed: string): string {
  return typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** How price lists say that a service is not offered. Excel's accounting format writes "AED -". */
const notOffered = /^((aed\s*)?[-–—_]+|x|×|n\/?a|n\.a\.?|nil|لا يوجد|غير متوفر)$/i;

export function isFree(typed: string): boolean {
  return /^(free|مجاني|مجان(ا|ًا|اً))$/i.test(typed);
}

export function tidyPrice(typed: string): string {
  if (notOffered.test(typed)) return "";
  const read = v.safeParse(TypedAmount, isFree(typed) ? "0" : typed);
  return read.success ? amountAsTyped(read.output) : typed;
}
