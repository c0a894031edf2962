import { looseForm } from "../search/loose-form.ts";
import type { PriceRow } from "./price-row.ts";

type Named = Pick<PriceRow, "name" | "nameAr" | "unit">;

export type Finder = {
  /** A blank unit is any, and the piece first. */
  find: (garment: Named) => PriceRow | undefined;
  /** Adds a row, or replaces the one with its id. */
  put: (row: PriceRow) => void;
};

/** Knows a garment by its name. The Arabic one counts only where there is no other, since two garments may share it. */
export function garmentFinder(rows: PriceRow[]): Finder {
  const byName = new Map<string, Map<string, PriceRow>>();

  function put(row: PriceRow): void {
    for (const key of [row.name, row.nameAr].filter(Boolean).map(keyOf))
      byName.set(key, (byName.get(key) ?? new Map()).set(row.id, row));
  }

  function find({ name, nameAr, unit }: Named): PriceRow | undefined {
    const named = [...(byName.get(keyOf(name || nameAr))?.values() ?? [])];
    const exact = named.filter((row) => row.name === (name || nameAr));
    const candidates = [...exact, ...named];
    return candidates.find((row) => row.unit === (unit || "piece")) ?? (unit ? undefined : candidates[0]);
  }

  rows.forEach(put);
  return { find, put };
}

/** "T-shirt" is "T shirt", but a rug of 1.5 is not one of 15, nor is "Suit+" a suit. */
function keyOf(name: string): string {
  return name
    .split(/([+<>]|(?<=\p{N})[.,/-](?=\p{N}))/u)
    .map((part, index) => (index % 2 ? part : looseForm(part)))
    .join("");
}
