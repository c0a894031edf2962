import { isRecord, isSame } from "../merging/same.ts";
import type { OrderView } from "../orders/order-view.ts";

type Fields = Record<string, unknown>;

/** They change with everything, so they say nothing. */
const unsaid = ["version", "updated_at"];

/** The names of the fields that differ. An object's name is followed by its parts that differ, as `pickup_leg.technician`. */
export function changedFields(before: OrderView, after: OrderView): string[] {
  const [was, is]: [Fields, Fields] = [before, after];
  return differing(was, is)
    .filter((name) => !unsaid.includes(name))
    .flatMap((name) => [name, ...partsOf(was[name], is[name]).map((part) => `${name}.${part}`)]);
}

function partsOf(was: unknown, is: unknown): string[] {
  return isRecord(was) && isRecord(is) ? differing(was, is) : [];
}

function differing(was: Fields, is: Fields): string[] {
  return Object.keys({ ...was, ...is }).filter((name) => !isSame(was[name], is[name]));
}
