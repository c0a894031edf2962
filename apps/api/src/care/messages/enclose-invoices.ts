import { isToldByChannel } from "@hamper/domain/channels/channel";
import { occasionOf } from "@hamper/domain/invoices/next-invoice";
import { emailsDocuments } from "@hamper/domain/messages/channels";
import { isResendable } from "@hamper/domain/messages/message-status";
import { mayBeMessaged } from "@hamper/domain/messages/occasions";
import { minuteMs } from "@hamper/domain/time/dubai-time";
import { and, eq, gt, inArray, max, type SQL, sql } from "drizzle-orm";
import { partnerById } from "../../identity/partners/partner.ts";
import { type IssuedInvoice, invoicesOf } from "../../money/invoices/find-invoices.ts";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { queueMessages } from "./queue-messages.ts";
import { messages } from "./tables.ts";

type OrderKey = { id: string; partnerId: string };

/**
 * A document for several orders goes once, to the customer of the first. A credit note for an invoice that was
 * never sent, because its handover was undone in time, waits with it for the order's last email.
 */
export async function encloseInvoice(
  installation: Installation,
  tx: Database,
  { partnerId, number, corrects, shares: [first] }: IssuedInvoice,
): Promise<void> {
  if (!first || !hasEmail(installation)) return;
  const order = { id: first.orderId, partnerId };
  if (!corrects || !(await wasKeptBack(tx, order, corrects.number)))
    await enclose(installation, tx, order, [number]);
}

async function wasKeptBack(tx: Database, order: OrderKey, number: string): Promise<boolean> {
  const emails = await tx.select().from(messages).where(isEmailOf(order));
  const carriers = emails.filter(({ invoiceNumbers }) => invoiceNumbers.includes(number));
  return carriers.length > 0 && carriers.every(({ reason }) => reason === "outdated");
}

/** An order's last email brings what earlier ones did not, such as the invoice of a handover that was undone. */
export async function encloseUnsentInvoices(
  installation: Installation,
  tx: Database,
  { before, after: order }: RecordedChange,
): Promise<void> {
  const occasion = before && occasionOf(before, order);
  if ((occasion !== "handover" && occasion !== "cancellation") || !hasEmail(installation)) return;
  const issued = (await invoicesOf(tx, order)).filter(({ shares }) => shares[0]?.orderId === order.id);
  if (issued.length === 0) return;

  // An earlier ending's email may yet be withheld as outdated, so it gives up what it carries.
  const isEarlierEnding = inArray(messages.kind, ["delivered", "cancelled"]);
  await tx
    .update(messages)
    .set({ invoiceNumbers: [] })
    .where(and(isEmailOf(order), isEarlierEnding, inArray(messages.status, ["queued", "retrying"])));
  const carried = (await tx.select().from(messages).where(isEmailOf(order)))
    .filter((email) => email.status !== "withheld" || isResendable(email))
    .flatMap(({ invoiceNumbers }) => invoiceNumbers);
  const unsent = issued.map(({ number }) => number).filter((number) => !carried.includes(number));
  if (unsent.length > 0) await enclose(installation, tx, order, unsent);
}

/** Documents join the email that was just written about the same change, or else get one of their own. */
async function enclose(
  installation: Installation,
  tx: Database,
  key: OrderKey,
  numbers: string[],
): Promise<void> {
  const isOpen = and(
    isEmailOf(key),
    inArray(messages.kind, ["delivered", "cancelled", "correction", "document"]),
    inArray(messages.status, ["queued", "test"]),
    gt(messages.createdAt, new Date(installation.now().getTime() - minuteMs)),
  );
  const newest = tx
    .select({ position: max(messages.position) })
    .from(messages)
    .where(isOpen);
  const joined = await tx
    .update(messages)
    .set({
      invoiceNumbers: sql`${messages.invoiceNumbers} || ${sql.param(numbers, messages.invoiceNumbers)}`,
    })
    .where(and(isOpen, eq(messages.position, newest)))
    .returning({ id: messages.id });
  if (joined.length > 0) return;

  const { id: orderId, partnerId } = key;
  const order = await findOrder(tx, partnerId, orderId);
  if (isToldByChannel(order)) return;
  const { settings } = await partnerById(tx, partnerId);
  if (!order.contact.email || !mayBeMessaged(order) || !emailsDocuments(settings.messageChannels)) return;
  const status = installation.config.smtp ? "queued" : "test";
  await queueMessages(installation, tx, [
    { partnerId, orderId, kind: "document", channel: "email", status, invoiceNumbers: numbers },
  ]);
}

function isEmailOf({ id }: OrderKey): SQL | undefined {
  return and(eq(messages.orderId, id), eq(messages.channel, "email"));
}

/** A trial shows what it cannot send. */
export function hasEmail({ config }: Installation): boolean {
  return config.trial || Boolean(config.smtp);
}
