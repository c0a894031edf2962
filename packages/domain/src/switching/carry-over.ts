import { m } from "@hamper/messages";
import { baseLocale } from "@hamper/messages/runtime";
import { openingBilling } from "../billing/billing.ts";
import type { Service } from "../catalogue/service.ts";
import { formatAed } from "../money/fils.ts";
import { withDerivedFlags } from "../orders/derived-flags.ts";
import type { Order } from "../orders/order.ts";
import { plainTerms } from "../pricing/estimate.ts";
import { repriced } from "../pricing/price-bill.ts";
import { Refusal } from "../refusal.ts";
import { carriedLegs } from "./carried-legs.ts";
import { carriedWork } from "./carried-work.ts";
import type { OldOrder, Particulars } from "./old-order.ts";

export type Shop = { services: Service[]; now: Date };

/**
 * Turns an order that is already in the shop into one of ours, or refuses it. It has no minimum, fee or express, and
 * no opening hours or capacity bear on it. What was paid is for the ledger to add.
 */
export function carryOver(old: OldOrder, shop: Shop): Order {
  const address = old.address ?? null;
  checkPaid(old);
  const order: Omit<Order, "lines"> = {
    ...plainTerms,
    ...openingBilling({}),
    flow: "seven-step",
    source: "carried_over",
    frequency: "once",
    priority: "normal",
    flags: [],
    verified: true,
    practice: false,
    zone: null,
    locale: old.locale ?? baseLocale,
    contact: old.customerDetails,
    address,
    deliveryAddress: null,
    ...carriedParts({ ...old, collects: old.collects ?? !address }, shop),
  };
  return withDerivedFlags(repriced(order));
}

type Parts = Pick<Order, "ticket" | "stage" | "services" | "items" | "billed" | "pickup" | "delivery">;

export function carriedParts(
  particulars: Particulars,
  { services, now }: Shop,
  held: Order["services"] = [],
): Parts {
  const { ticket = "", stage = "received" } = particulars;
  const work = carriedWork(particulars, services, held);
  return {
    ticket,
    stage: stage === "received" ? "picked_up" : stage,
    ...work,
    ...carriedLegs(particulars, work.services, now),
  };
}

export function checkPaid({ totalFils, paidFils = 0 }: Particulars): void {
  if (paidFils <= (totalFils ?? paidFils)) return;
  const amounts = { paid: formatAed(paidFils), total: formatAed(totalFils ?? 0) };
  throw new Refusal("invalid", m.switch_paid_above_total(amounts), "paidFils");
}
