import type { InvoiceContent } from "@hamper/domain/invoices/invoice";
import { nextInvoice } from "@hamper/domain/invoices/next-invoice";
import { isHandedOver } from "@hamper/domain/orders/stages";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type IssuedInvoice, invoicesOf, toInvoice } from "./find-invoices.ts";
import { lastSerial, lockNumbering } from "./numbering.ts";
import { invoices } from "./tables.ts";

/** Issues whatever a locked order's documents lack to agree with its bill, in the change's own transaction. */
export async function issueInvoices(
  installation: Installation,
  tx: Database,
  { after: order, caller }: RecordedChange,
): Promise<void> {
  const { settings } = caller.partner;
  if (!isHandedOver(order.stage) && order.stage !== "cancelled") return;
  const issued = await invoicesOf(tx, order);
  for (let due = nextInvoice(order, issued, settings); due; due = nextInvoice(order, issued, settings)) {
    issued.push(await issue(installation, tx, order, due));
  }
}

async function issue(
  { now }: Installation,
  tx: Database,
  { id: orderId, partnerId }: StoredOrder,
  { kind, totalFils, tipFils, vatFils, ...particulars }: InvoiceContent,
): Promise<IssuedInvoice> {
  await lockNumbering(tx, partnerId);
  const serial = (await lastSerial(tx, partnerId, kind)) + 1;
  const numbered = { partnerId, orderId, serial, issuedAt: now() };
  // The amounts that reports add up have columns of their own.
  return tx
    .insert(invoices)
    .values({ ...numbered, kind, totalFils, tipFils, vatFils, particulars })
    .returning()
    .then(onlyRow)
    .then(toInvoice);
}
