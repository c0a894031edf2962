import type { IsoDate } from "../time/dubai-time.ts";
import type { SheetRow } from "./sheet.ts";
import { type DateOrder, dateOrders, dateReadings } from "./written-date.ts";

/** `doubtful` is the first date that could be two. `order` is what the other dates prove, if they agree. */
export type SettledDates = { order?: DateOrder; doubtful?: { line: number; text: string } };

/** 13/04/2027 anywhere in a file's date columns shows that its 03/04/2027 is in April. */
export function settleDates(rows: SheetRow[], positions: number[], today: IsoDate): SettledDates {
  const proven = new Set<DateOrder>();
  const seen = new Set([""]);
  let doubtful: SettledDates["doubtful"];
  for (const { line, cells } of rows) {
    for (const text of positions.map((position) => cells[position] ?? "")) {
      if (seen.has(text)) continue;
      seen.add(text);
      const readings = dateReadings(text, today);
      const [only, other] = dateOrders.filter((order) => readings[order]);
      if (only && !other) proven.add(only);
      if (only && other && readings[only] !== readings[other]) doubtful ??= { line, text };
    }
  }
  return { order: proven.size === 1 ? [...proven][0] : undefined, doubtful };
}
