import { searchForm } from "../../search/search-terms.ts";
import type { OldOrder } from "../old-order.ts";
import { ticketKey } from "../ticket.ts";
import type { Ticket } from "./tickets.ts";

/**
 * Names each of one file's orders as a later export would name it again: by its ticket, or else by whose it is, when it
 * came and its items' own cells. Its status, its money and its place in the file may change. Twins are numbered.
 */
export function orderIdentifier(): (old: OldOrder, rows: Ticket) => string {
  const seen = new Map<string, number>();
  return ({ ticket, customerDetails, receivedDate }, rows) => {
    if (ticket) return ticketKey(ticket);
    const items = rows.map((row) => searchForm(row.text("items") || row.text("service"))).sort();
    const name = JSON.stringify([customerDetails.phoneNumber, receivedDate, items]);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} ${seen.get(name)}`;
  };
}
