import { invoiceKindLabels } from "@hamper/domain/invoices/invoice";
import { formatList } from "@hamper/domain/language/format-list";
import { m } from "@hamper/messages";
import { findInvoice } from "../../money/invoices/find-invoice.ts";
import { renderPdf } from "../../money/invoices/pdf/render-pdf.ts";
import { printoutFor } from "../../money/invoices/printout-for.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Outgoing } from "./dispatch.ts";
import type { Message } from "./tables.ts";

/** Adds the documents that an email carries, as PDFs. They are made afresh for every try, and never stored. */
export async function attachInvoices(
  db: Database,
  { partnerId, kind, invoiceNumbers }: Message,
  outgoing: Outgoing,
): Promise<Outgoing> {
  if (invoiceNumbers.length === 0) return outgoing;
  const { letter, language } = outgoing;
  const facts: [title: string, number: string][] = [];
  const attachments = [...(letter.attachments ?? [])];
  for (const number of invoiceNumbers) {
    const invoice = await findInvoice(db, { partner: { id: partnerId } }, number);
    facts.push([invoiceKindLabels[invoice.kind]({}, language), number]);
    attachments.push({ filename: `${number}.pdf`, content: await renderPdf(await printoutFor(db, invoice)) });
  }
  const titles = formatList(
    facts.map((fact) => fact.join(" ")),
    language.locale,
  );
  return {
    ...outgoing,
    letter: {
      ...letter,
      subject: kind === "document" ? titles : letter.subject,
      paragraphs: [...letter.paragraphs, m.msg_mail_attached({}, language)],
      facts,
      attachments,
    },
  };
}
