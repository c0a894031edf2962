import { type Amounts, addUp, less, type Parts, partsOf } from "./amounts.ts";
import type { Invoice } from "./invoice.ts";
import type { Share } from "./invoice-for.ts";

export type Issued = Invoice & { shares: Share[] };

/** An invoice that has not been withdrawn, and what credit notes have left of one order's share and of the whole. */
export type Standing = { invoice: Issued; orderId: string; left: Amounts; wholeLeftFils: number };

/** Oldest first, as `issued` is. It holds every document that bears on the order, and every note on those. */
export function standingFor(orderId: string, issued: Issued[]): Standing[] {
  const sharesOf = ({ shares }: Issued): Share[] => shares.filter((share) => share.orderId === orderId);
  return issued
    .filter((invoice) => !invoice.corrects && sharesOf(invoice).length > 0)
    .flatMap((invoice) => {
      const notes = issued.filter(({ corrects }) => corrects?.number === invoice.number);
      if (notes.some((note) => note.corrects?.withdraws && sharesOf(note).length > 0)) return [];
      const left = less(addUp(sharesOf(invoice)), addUp(notes.flatMap(sharesOf)));
      // An advance that was all given back leaves nothing to withdraw or to take off.
      if (invoice.advance && left.totalFils === 0) return [];
      return [{ invoice, orderId, left, wholeLeftFils: invoice.totalFils - addUp(notes).totalFils }];
    });
}

/** What an order's documents come to. */
export function invoiced(standing: Standing[]): Parts {
  return partsOf(addUp(standing.map(({ left }) => left)));
}
