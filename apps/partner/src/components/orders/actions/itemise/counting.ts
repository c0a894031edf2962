import type { Rate } from "@hamper/domain/pricing/item";
import { quantityAsTyped } from "@hamper/domain/tiles/quantities";
import { measureOf, quantityOf, type Row, rowFor } from "./rows.ts";

/** How much of each rate is counted, by its id. */
export function countsOf(rows: Row[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of rows) {
    const quantity = quantityOf(row);
    if (quantity > 0 && !row.outdated) counts.set(row.id, (counts.get(row.id) ?? 0) + quantity);
  }
  return counts;
}

/** The lines after a pick, and the place of the one that took it. */
export function withPick(rows: Row[], rate: Rate, change = 0): { rows: Row[]; place: number } {
  if (change < 0) return takenOff(rows, rate, change);
  // A note is about the pieces that it was written for. A second line by weight would repeat the base price.
  const takes = (row: Row): boolean =>
    row.id === rate.id && !row.outdated && (rate.byWeight !== null || !row.note || !row.measure);
  const lines = rows.some(takes) ? rows : [...rows, rowFor(rate)];
  const place = lines.findLastIndex(takes);
  return { rows: change ? withChange(lines, place, change) : lines, place };
}

/** From the last line backward. */
function takenOff(rows: Row[], rate: Rate, change: number): { rows: Row[]; place: number } {
  const place = rows.findLastIndex((row) => row.id === rate.id && !row.outdated && quantityOf(row) > 0);
  const row = rows[place];
  if (!row) return { rows, place };
  const [lines, left] = [withChange(rows, place, change), change + quantityOf(row)];
  return left < 0 ? takenOff(lines, rate, left) : { rows: lines, place };
}

/** A line that comes to nothing goes. */
export function withChange(rows: Row[], place: number, change: number): Row[] {
  return rows.flatMap((row, index) => {
    if (index !== place) return [row];
    const quantity = quantityOf(row) + change;
    return quantity >= 0.0005 ? [{ ...row, measure: quantityAsTyped(measureOf(row), quantity) }] : [];
  });
}
