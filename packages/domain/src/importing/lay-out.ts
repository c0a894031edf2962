import type { IsoDate } from "../time/dubai-time.ts";
import { guesserFor, type ImportColumns, type Mapping } from "./columns.ts";
import { UnreadableFile } from "./file-problem.ts";
import { findHeader, topRowCount } from "./find-header.ts";
import { maxImportColumns, maxImportRows } from "./limits.ts";
import { type SettledDates, settleDates } from "./settle-dates.ts";
import { excerpt, type Sheet, type SheetRow } from "./sheet.ts";

/** What the caller has decided. The rest is guessed. A `header` of 0 says that there is none. */
export type LayoutChoices = { sheet?: string; header?: number; columns?: string[] };

/** What each part of a file is taken to be. */
export type Layout = {
  sheets: string[];
  sheet?: string;
  /** The other sheets that have every heading needed, as when each category has its own. */
  likeSheets: string[];
  separator?: string;
  topRows: { line: number; text: string }[];
  header?: SheetRow;
  mapping: Mapping;
  samples: string[][];
  dates: SettledDates;
};

export type LaidOut = { layout: Layout; rows: SheetRow[] };

export function layOut(all: Sheet[], kind: ImportColumns, choices: LayoutChoices, today: IsoDate): LaidOut {
  const sheets = all.filter(({ rows }) => rows.length > 0);
  const sheet = chooseSheet(sheets, kind, choices.sheet);
  const top = sheet.rows.slice(0, topRowCount);
  const header = choices.header === undefined ? findHeader(top, kind).row : rowAt(top, choices.header);

  const below = sheet.rows.filter(({ line }) => line > (header?.line ?? 0));
  if (below.length > maxImportRows) throw new UnreadableFile("too_many_rows");
  // A long report has its header again on each page.
  const rows = below.filter((row) => !header || !isRepeatOf(header, row)).map(withoutBlankEnd);
  const width = [...(header ? [withoutBlankEnd(header)] : []), ...rows].reduce(
    (widest, { cells }) => Math.max(widest, cells.length),
    0,
  );
  if (width > maxImportColumns) throw new UnreadableFile("too_many_columns");

  const headings = Array.from({ length: width }, (_, position) => header?.cells[position] ?? "");
  const mapping = choices.columns
    ? headings.map((_, position) => choices.columns?.[position] || null)
    : guesserFor(kind.columns)(headings);
  const dateKeys = kind.columns.flatMap(({ key, isDate }) => (isDate ? key : []));
  const datePositions = mapping.flatMap((key, position) => (key && dateKeys.includes(key) ? position : []));
  const layout = {
    sheets: sheets.flatMap(({ name }) => name ?? []),
    sheet: sheet.name,
    likeSheets: sheets.flatMap((other) =>
      other !== sheet && findHeader(other.rows, kind).fit > maxImportColumns ? (other.name ?? []) : [],
    ),
    separator: sheet.separator,
    topRows: top.map(({ line, cells }) => ({ line, text: excerpt(cells.filter(Boolean).join(" · "), 60) })),
    header: header && { line: header.line, cells: header.cells.slice(0, width) },
    mapping,
    samples: headings.map((_, position) => samplesAt(rows, position)),
    dates: settleDates(rows, datePositions, today),
  };
  return { layout, rows };
}

/** The first of those whose header fits best. */
function chooseSheet(sheets: Sheet[], kind: ImportColumns, name?: string): Sheet {
  const [best] = sheets
    .filter((sheet) => name === undefined || sheet.name === name)
    .map((sheet) => ({ sheet, fit: findHeader(sheet.rows, kind).fit }))
    .sort((one, other) => other.fit - one.fit);
  if (!best) throw new UnreadableFile(sheets.length > 0 ? "no_such_sheet" : "empty");
  return best.sheet;
}

function rowAt(top: SheetRow[], line: number): SheetRow | undefined {
  const row = top.find((each) => each.line === line);
  if (line > 0 && !row) throw new UnreadableFile("no_such_line", line);
  return row;
}

function isRepeatOf(header: SheetRow, { cells }: SheetRow): boolean {
  return cells.length === header.cells.length && cells.every((cell, at) => cell === header.cells[at]);
}

function withoutBlankEnd({ line, cells }: SheetRow): SheetRow {
  return { line, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) };
}

function samplesAt(rows: SheetRow[], position: number): string[] {
  const samples = new Set<string>();
  for (const { cells } of rows) {
    if (cells[position]) samples.add(excerpt(cells[position]));
    if (samples.size === 3) break;
  }
  return [...samples];
}
