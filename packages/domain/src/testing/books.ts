import { invoiceNumber } from "../invoices/invoice.ts";
import { nextInvoice, occasionOf } from "../invoices/next-invoice.ts";
import { postToLedger } from "../orders/post-to-ledger.ts";
import { defaultSettings } from "../partners/settings.ts";
import { dubai, mondayMorning } from "./dubai.ts";
import { after } from "./orders.ts";

export const registered = { ...defaultSettings, trn: "100123456700003" };

/** An order with its ledger and documents, kept as the server keeps them. A step is some actions, or a posting. */
export function booksOf(order, settings = registered) {
  const books = { order: { ...order, id: "order" }, ledger: [], issued: [], take };

  function take(step) {
    for (const action of step.actions ?? []) {
      change(
        after(books.order, [action], { settings, ...(step.late && { now: dubai("2027-01-20 09:00") }) }),
      );
    }
    if (!step.kind) return;
    const posted = postToLedger(books.order, books.ledger, step);
    books.ledger.push(...posted.entries);
    change(posted.order);
  }

  function change(changed) {
    const occasion = occasionOf(books.order, changed);
    books.order = changed;
    const next = () =>
      occasion && nextInvoice(occasion, changed, books.issued, { settings, at: mondayMorning });
    for (let draft = next(); draft; draft = next()) {
      const serial = books.issued.filter(({ kind }) => kind === draft.kind).length + 1;
      books.issued.push({ ...draft, number: invoiceNumber(draft.kind, serial) });
    }
  }

  return books;
}
