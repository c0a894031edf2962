import { m } from "@hamper/messages";
import { formatPrice, toFils } from "../money/fils.ts";
import { sumOf } from "../sum-of.ts";
import { type BillLine, isAdjustment, type LineKind } from "./bill-line.ts";

type Line = Pick<BillLine, "kind" | "amountFils">;

/** What to say beside a bill whose fee is waived from `aboveFils` of work: that it is, or how much more would do it. */
export function freeDeliveryNote(lines: Line[], aboveFils: number | null): string | undefined {
  if (aboveFils === null) return undefined;
  const work = lines.filter(({ kind }) => kind === "quote" || !isAdjustment(kind));
  const shortFils = aboveFils - sumOf(work, ({ amountFils }) => amountFils ?? 0);
  return shortFils > 0
    ? m.zone_free_short({ amount: formatPrice(shortFils) })
    : m.zone_free_met({ amount: formatPrice(aboveFils) });
}

type ShownBill = { lines: { kind: LineKind; amount: number | null }[] };
type ShownOrder = { free_delivery_above: number | null; total_is_estimate: boolean; stage: string };

/** The same for an order as the API shows it. Nothing can be added to a final bill, so that tells only of a fee waived. */
export function shownFreeDeliveryNote(order: ShownOrder, { lines }: ShownBill): string | undefined {
  const { free_delivery_above: aboveAed } = order;
  const isCharged = lines.some(({ kind }) => kind === "delivery_fee");
  if (order.stage === "cancelled" || (isCharged && !order.total_is_estimate)) return undefined;
  const inFils = lines.map(({ kind, amount }) => ({ kind, amountFils: amount && toFils(amount) }));
  return freeDeliveryNote(inFils, aboveAed && toFils(aboveAed));
}
