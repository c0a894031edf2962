import { searchForm } from "../../search/search-terms.ts";
import type { OldOrder } from "../old-order.ts";
import { ticketKey } from "../ticket.ts";

/**
 * Names each of one file's orders as a later export would name it again: by its ticket, or else by whose it is, when it
 * came and what it is. Its status, its money and its place in the file may change. Twins are numbered.
 */
export function orderIdentifier(): (old: OldOrder) => string {
  const seen = new Map<string, number>();
  return ({ ticket, customerDetails, receivedDate, serviceIds = [], description = "" }) => {
    if (ticket) return ticketKey(ticket);
    const name = JSON.stringify([
      customerDetails.phoneNumber,
      receivedDate,
      serviceIds.toSorted(),
      searchForm(description).split(", ").sort(),
    ]);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} ${seen.get(name)}`;
  };
}
