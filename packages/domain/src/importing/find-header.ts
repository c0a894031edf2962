import { guesserFor, type ImportColumns, unmetNeed } from "./columns.ts";
import { maxImportColumns } from "./limits.ts";
import type { SheetRow } from "./sheet.ts";

/** Twenty rows of titles, and the header. */
export const topRowCount = 21;

/** `fit` is higher the more it looks like a header, and 0 where no row does. */
export type FoundHeader = { row?: SheetRow; fit: number };

/** The row near the top that names the most columns. One that names all that are needed beats any that does not. */
export function findHeader(rows: SheetRow[], kind: ImportColumns): FoundHeader {
  const guess = guesserFor(kind.columns);
  let best: FoundHeader = { fit: 0 };
  for (const row of rows.slice(0, topRowCount)) {
    const mapping = guess(row.cells.slice(0, maxImportColumns));
    const named = new Set(mapping.filter(Boolean)).size;
    const isWhole = !unmetNeed(kind, mapping);
    // "Ali, 050 123 4567, Active" is no header, though a column may be headed "Active".
    if (!isWhole && row.cells.some((cell) => /^\P{L}*\p{N}\P{L}*$/u.test(cell.slice(0, 40)))) continue;
    const fit = named && named + (isWhole ? maxImportColumns : 0);
    if (fit > best.fit) best = { row, fit };
  }
  return best;
}
