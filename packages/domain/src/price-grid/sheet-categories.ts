import type { Category } from "./categories.ts";
import { isPriceKey } from "./price-columns.ts";

/** A row of a file or of a pasted block, by the keys of `priceColumns`. */
export type SheetLine = { text: (key: string) => string };

/** `garment` has its names: it is the line itself, or one above where they are written once for several services. */
export type Filed<Line> = Line & { filedUnder: Category; garment: Line };

const totalsName = /^(((grand|sub)[ -]?)?totals?|(ال)?(مجموع|[إا]جمالي)) ?:?$/i;

/**
 * The garments' lines, each with its category. People write that on every line, or once for a group: in the group's
 * first line, or on a line of its own above it.
 */
export function fileLines<Line extends SheetLine>(all: Line[], keys: string[]): Filed<Line>[] {
  const lines = all.filter((line) => !totalsName.test(line.text("name") || line.text("nameAr")));
  const priceKeys = keys.filter(isPriceKey);
  const isPriced = (line: Line): boolean => priceKeys.some((key) => line.text(key));
  const isHeading = headingTest(lines, isPriced);
  const written = lines.map((line) => line.text("category")).filter(Boolean);
  const carriesDown = Boolean(lines[0]?.text("category")) && new Set(written).size === written.length;

  let above = { category: "", categoryAr: "" };
  let last: Filed<Line> | undefined;
  return lines.flatMap((line) => {
    const own = { category: line.text("category"), categoryAr: line.text("categoryAr") };
    if (isHeading(line)) {
      above = { category: titleOf(line), categoryAr: own.categoryAr || line.text("nameAr") };
      last = undefined;
      return [];
    }
    const isNamed = line.text("name") || line.text("nameAr");
    if (last && !isNamed && line.text("service"))
      return [{ ...line, filedUnder: last.filedUnder, garment: last.garment }];
    if (own.category && carriesDown) above = own;
    last = { ...line, filedUnder: own.category ? own : above, garment: line };
    return [last];
  });
}

/** A sheet with headings begins with one. If that is in capitals, a name in small letters is a garment with no price. */
function headingTest<Line extends SheetLine>(
  lines: Line[],
  isPriced: (line: Line) => boolean,
): (line: Line) => boolean {
  const isBare = (line: Line): boolean =>
    titleOf(line) !== "" &&
    !isPriced(line) &&
    !line.text("unit") &&
    !(line.text("name") && line.text("category"));
  const [first] = lines;
  if (!first || !isBare(first) || !lines.some(isPriced)) return () => false;
  const isInCapitals = (line: Line): boolean => /^(?=.*\p{Lu})\P{Ll}*$/u.test(titleOf(line));
  const column = first.text("category") ? "category" : undefined;
  return (line) =>
    isBare(line) && (column ? line.text(column) !== "" : !isInCapitals(first) || isInCapitals(line));
}

function titleOf(line: SheetLine): string {
  return (line.text("category") || line.text("name") || line.text("nameAr")).replace(/\s*:$/, "");
}
