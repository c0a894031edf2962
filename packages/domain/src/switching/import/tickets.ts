import type { ImportRow } from "../../importing/table.ts";
import { ticketKey } from "../ticket.ts";
import { isTotalsWord } from "./words.ts";

/** The rows of one order. */
export type Ticket = [ImportRow, ...ImportRow[]];

/** Rows with one ticket number are one order, wherever they stand. A row that names only a garment continues the last. */
export function gatherTickets(rows: ImportRow[]): { tickets: Ticket[]; totalsRows: ImportRow[] } {
  const tickets = new Map<string | number, Ticket>();
  const totalsRows: ImportRow[] = [];
  let last: Ticket | undefined;
  for (const row of rows) {
    if (isTotalsRow(row)) {
      totalsRows.push(row);
      continue;
    }
    const key = row.text("ticket") ? ticketKey(row.text("ticket")) : row.line;
    const earlier = hasAny(row, "ticket", "name", "phone") ? tickets.get(key) : last;
    earlier?.push(row);
    last = earlier ?? [row];
    if (!earlier) tickets.set(key, last);
  }
  return { tickets: [...tickets.values()], totalsRows };
}

function isTotalsRow(row: ImportRow): boolean {
  const naming = ["ticket", "name", "phone", "items", "service"];
  if (/\p{N}{5}/u.test(row.text("phone").replace(/[\s-]/g, ""))) return false;
  return (
    !hasAny(row, ...naming) || [...naming, "received", "status"].some((key) => isTotalsWord(row.text(key)))
  );
}

function hasAny(row: ImportRow, ...keys: string[]): boolean {
  return keys.some((key) => row.text(key));
}

/** The first of an order's rows that has this cell. */
export function rowWith(ticket: Ticket, key: string): ImportRow {
  return ticket.find((row) => row.text(key)) ?? ticket[0];
}
