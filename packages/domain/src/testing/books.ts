import { invoiceNumber } from "../invoices/invoice.ts";
import { nextInvoice, occasionOf } from "../invoices/next-invoice.ts";
import { correctLedger } from "../orders/correct-ledger.ts";
import { postToLedger } from "../orders/post-to-ledger.ts";
import { defaultSettings } from "../partners/settings.ts";
import { dubai, mondayMorning } from "./dubai.ts";
import { after } from "./orders.ts";

export const registered = { ...defaultSettings, trn: "100123456700003" };

/** An order with its ledger and documents, kept as the server keeps them. A step is some actions, a posting, or the correction of the nth entry. */
export function booksOf(order, settings = registered) {
  const books = { order: { ...order, id: "order" }, ledger: [], issued: [], take };

  function take(step) {
    for (const action of step.actions ?? []) {
      change(
        after(books.order, [action], { settings, ...(step.late && { now: dubai("2027-01-20 09:00") }) }),
      );
    }
    if (step.truth && books.ledger.length > 0) {
      const mistake = books.ledger[step.nth % books.ledger.length];
      const { order, reversals, replacements } = correctLedger(
        books.order,
        books.ledger,
        mistake,
        step.truth,
      );
      add(reversals, "reversal");
      add(replacements);
      change(order, "correct_entry");
    }
    if (!step.kind) return;
    const posted = postToLedger(books.order, books.ledger, step);
    add(posted.entries);
    change(posted.order);
  }

  function add(entries, mark = null) {
    const first = books.ledger.length + 1;
    books.ledger.push(
      ...entries.map((entry, index) => ({ ...entry, id: first + index, key: `${first}`, mark })),
    );
  }

  function change(changed, event) {
    const occasion = occasionOf(books.order, changed, event);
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
