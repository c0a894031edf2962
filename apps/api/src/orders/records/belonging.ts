import type { Payer } from "@hamper/domain/payments/payer";
import { text, uuid } from "drizzle-orm/pg-core";
import { branches } from "../../identity/partners/tables.ts";

/** Where an order, a payment or a document is booked: at which branch, and to whom. */
export type Belonging = Payer & { partnerId: string; branchId: string };

export const belongingColumns = {
  branchId: uuid()
    .notNull()
    .references(() => branches.id),
  payerKind: text().$type<Payer["payerKind"]>().notNull(),
  payerId: uuid().notNull(),
};

export function belongingOf({ partnerId, branchId, payerKind, payerId }: Belonging): Belonging {
  return { partnerId, branchId, payerKind, payerId };
}

/** An order is its customer's to pay, unless it is a company's. */
export function payerWith(customerId: string, before?: Payer): Payer {
  return before?.payerKind === "company"
    ? { payerKind: "company", payerId: before.payerId }
    : { payerKind: "customer", payerId: customerId };
}
