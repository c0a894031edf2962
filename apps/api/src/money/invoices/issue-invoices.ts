import { nextInvoice, type Occasion, occasionOf } from "@hamper/domain/invoices/next-invoice";
import { and, eq, inArray, sql } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { findInvoices, type IssuedInvoice, invoicesOf } from "./find-invoices.ts";
import { issueInvoice } from "./issue-invoice.ts";
import { lockNumbering } from "./numbering.ts";
import { invoices } from "./tables.ts";

/** Issues what a change calls for, in its own transaction. Money at the door waits for the tap that brought it. */
export async function issueInvoices(
  installation: Installation,
  tx: Database,
  { before, after, caller, event, details, at }: RecordedChange,
): Promise<void> {
  const occasion = before && !details?.atTheDoor && occasionOf(before, after, event);
  if (occasion) await issueInvoicesFor(installation, tx, caller.partner, after, occasion, at);
}

export async function issueInvoicesFor(
  installation: Installation,
  tx: Database,
  { settings }: Partner,
  order: StoredOrder,
  occasion: Occasion,
  at: Date,
): Promise<void> {
  const issued = await withOthersNotes(tx, await invoicesOf(tx, order));
  const next = (): ReturnType<typeof nextInvoice> => nextInvoice(occasion, order, issued, { settings, at });
  const terms = order.termsVersion ? { termsVersion: order.termsVersion } : {};
  for (let draft = next(); draft; draft = next()) {
    issued.push(await issueInvoice(installation, tx, { ...draft, ...terms }, order, [order]));
  }
}

/** A credit note states what its invoice stood at, which the notes for that invoice's other orders have lowered too. */
async function withOthersNotes(tx: Database, own: IssuedInvoice[]): Promise<IssuedInvoice[]> {
  const shared = own.filter(({ shares }) => shares.length > 1);
  const [first] = shared;
  if (!first) return own;
  await lockNumbering(tx, first.partnerId);
  const corrected = sql`${invoices.particulars} #>> '{corrects,number}'`;
  const notes = await findInvoices(tx, {
    where: and(
      eq(invoices.partnerId, first.partnerId),
      eq(invoices.payerId, first.payerId),
      inArray(
        corrected,
        shared.map(({ number }) => number),
      ),
    ),
  });
  return [...own, ...notes.filter((note) => !own.some(({ id }) => id === note.id))];
}
