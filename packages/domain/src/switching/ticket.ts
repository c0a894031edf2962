import { searchForm } from "../search/search-terms.ts";

/** "#0042", "42" and "٤٢" are one ticket, since a spreadsheet drops the zeros. So are "T-7" and "t 7". */
export function ticketKey(ticket: string): string {
  return `ticket ${searchForm(ticket).replace(/^[\s#0]+(?=.)|[\s\p{Pd}]/gu, "")}`;
}
