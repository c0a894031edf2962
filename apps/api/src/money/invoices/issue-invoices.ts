import { nextInvoice, type Occasion, occasionOf } from "@hamper/domain/invoices/next-invoice";
import type { Partner } from "../../identity/partners/partner.ts";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { invoicesOf } from "./find-invoices.ts";
import { issueInvoice } from "./issue-invoice.ts";

/** Issues what a change calls for, in its own transaction. Money at the door waits for the tap that brought it. */
export async function issueInvoices(
  installation: Installation,
  tx: Database,
  { before, after, caller, details }: RecordedChange,
): Promise<void> {
  const occasion = before && !details?.atTheDoor && occasionOf(before, after);
  if (occasion) await issueInvoicesFor(installation, tx, caller.partner, after, occasion);
}

export async function issueInvoicesFor(
  installation: Installation,
  tx: Database,
  { settings }: Partner,
  order: StoredOrder,
  occasion: Occasion,
): Promise<void> {
  const issued = await invoicesOf(tx, order);
  const next = (): ReturnType<typeof nextInvoice> =>
    nextInvoice(occasion, order, issued, { settings, now: installation.now() });
  for (let draft = next(); draft; draft = next()) {
    issued.push(await issueInvoice(installation, tx, draft, order, [order]));
  }
}
