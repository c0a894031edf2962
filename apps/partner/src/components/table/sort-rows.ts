import type { Direction } from "@hamper/domain/input/sort";
import { getLocale } from "@hamper/messages/runtime";

export type SortValue = string | number | null;

/** For a list that is held whole. Ties keep their usual order, and blanks come last in either direction. */
export function sortRows<Row>(rows: Row[], read: (row: Row) => SortValue, direction: Direction): Row[] {
  const { compare } = new Intl.Collator(getLocale(), { numeric: true });
  const isBlank = (row: Row): boolean => (read(row) ?? "") === "";
  const rising = (a: SortValue, b: SortValue): number =>
    typeof a === "number" && typeof b === "number" ? a - b : compare(`${a}`, `${b}`);
  const sign = direction === "asc" ? 1 : -1;
  const filled = rows.filter((row) => !isBlank(row));
  return [...filled.sort((a, b) => sign * rising(read(a), read(b))), ...rows.filter(isBlank)];
}
