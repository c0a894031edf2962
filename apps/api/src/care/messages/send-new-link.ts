import { isToldByChannel } from "@hamper/domain/channels/channel";
import { isEmailCorrected } from "@hamper/domain/customers/correction";
import { addressOn, type Channel, emailsDocuments } from "@hamper/domain/messages/channels";
import { mayBeMessaged } from "@hamper/domain/messages/occasions";
import { isClosed } from "@hamper/domain/orders/stages";
import { and, eq } from "drizzle-orm";
import { invoicesOf } from "../../money/invoices/find-invoices.ts";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { hasEmail } from "./enclose-invoices.ts";
import { customerDraft, type Draft, queueMessages } from "./queue-messages.ts";
import { whatsappOptIns as optIns } from "./tables.ts";
import { hasOptedIn, usesWhatsapp } from "./whatsapp-opt-in.ts";

/** A corrected phone or email is sent the order's new link, with any documents that went astray. An SMS can hold no link. */
export async function sendNewLink(
  installation: Installation,
  tx: Database,
  { caller: { partner, actor }, before, after: order, details }: RecordedChange,
): Promise<void> {
  if (!before || !details?.newLink) return;
  // Whoever agreed to WhatsApp here did not speak for the owner of the wrong number.
  if (before.customerId !== order.customerId)
    await tx
      .delete(optIns)
      .where(and(eq(optIns.customerId, before.customerId), eq(optIns.orderId, order.id), optIns.optedIn));
  if (isToldByChannel(order)) return;
  // The finished orders of a series are corrected in silence.
  if (!mayBeMessaged(order) || (actor.kind === "system" && isClosed(order.stage))) return;

  const draft = (channel: Channel): Draft =>
    customerDraft(installation, partner, order, { kind: "new_link", channel });
  const drafts: Draft[] = [];
  if (order.contact.email && hasEmail(installation)) {
    const astray =
      isEmailCorrected(before.contact, order.contact) && emailsDocuments(partner.settings.messageChannels);
    const invoices = astray ? await invoicesOf(tx, order) : [];
    drafts.push({ ...draft("email"), invoiceNumbers: invoices.map(({ number }) => number) });
  }
  const hasWhatsapp = addressOn("whatsapp", order.contact) && usesWhatsapp(installation.config, partner);
  if (hasWhatsapp && (await hasOptedIn(tx, order))) drafts.push(draft("whatsapp"));
  await queueMessages(installation, tx, drafts);
}
