import type { Draft } from "@hamper/domain/invoices/invoice-for";
import { referenceOf } from "@hamper/domain/orders/order";
import { type Belonging, belongingOf } from "../../orders/records/belonging.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type IssuedInvoice, toInvoice } from "./find-invoices.ts";
import { lastSerial, lockNumbering } from "./numbering.ts";
import { invoiceShares, invoices } from "./tables.ts";

export const invoiceIssued = defineEvent<IssuedInvoice>("invoice issued");

/** The one way in which a draft gets its number. The caller has locked the orders that it covers. */
export async function issueInvoice(
  installation: Installation,
  tx: Database,
  { kind, totalFils, tipFils, vatFils, shares, ...particulars }: Draft,
  to: Belonging,
  covered: { id: string; number: number }[],
): Promise<IssuedInvoice> {
  const { partnerId } = to;
  await lockNumbering(tx, partnerId);
  const serial = (await lastSerial(tx, partnerId, kind)) + 1;
  // The amounts that reports add up have columns of their own.
  const row = await insertRows(tx, invoices, [
    {
      ...belongingOf(to),
      kind,
      serial,
      issuedAt: installation.now(),
      totalFils,
      tipFils,
      vatFils,
      particulars,
    },
  ]).then(onlyRow);
  await insertRows(
    tx,
    invoiceShares,
    shares.map((share) => ({ ...share, partnerId, invoiceId: row.id })),
  );

  const named = covered.flatMap(({ id, number }) =>
    shares
      .filter(({ orderId }) => orderId === id)
      .map((share) => ({ ...share, reference: referenceOf(number) })),
  );
  const invoice = toInvoice(row, named);
  await publish(installation, tx, invoiceIssued, invoice);
  return invoice;
}
