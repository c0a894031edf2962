import Papa from "papaparse";
import type { ImportColumns } from "./columns.ts";
import { UnreadableFile } from "./file-problem.ts";
import { findHeader, topRowCount } from "./find-header.ts";
import { lastSheetLine, maxImportRows } from "./limits.ts";
import { type Sheet, type SheetRow, tidyCell } from "./sheet.ts";

/** A comma is last, because it also stands inside the names and amounts of files that use another. */
const separators = ["\t", ";", "|", ","];
const sampleLength = 256 * 1024;

export function readCsv(csv: string, kind: ImportColumns): Sheet {
  if (/[\ufffd\0]/.test(csv)) throw new UnreadableFile("not_text");
  const [sepLine = "", named] = /^"?sep=(.)"?[^\w\r\n]*(?=[\r\n])/i.exec(csv) ?? [];
  const text = csv.slice(sepLine.length).replace(/\r{1,2}\n|\r/g, "\n");
  const separator = named ?? bestSeparator(text.slice(0, sampleLength), kind);

  const { rows, strayQuoteLine, lines } = parse(text, separator, topRowCount + maxImportRows + 1);
  // A stray quote swallows the rows after it, so no row can be trusted.
  if (strayQuoteLine) throw new UnreadableFile("stray_quote", strayQuoteLine);
  if (lines > lastSheetLine + 1) throw new UnreadableFile("too_many_rows");
  return { separator, rows };
}

/** The one under which a header appears, or else the one that splits the most rows alike. */
function bestSeparator(sample: string, kind: ImportColumns): string {
  const tries = separators.map((separator) => {
    const { rows } = parse(sample, separator, topRowCount);
    const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
    const alike = Math.max(0, ...widths.map((width) => widths.filter((each) => each === width).length));
    // A blank sheet is saved as nothing but separators.
    return { separator, fit: findHeader(rows, kind).fit, alike: rows.length > 0 ? alike : topRowCount };
  });
  return tries.sort((one, other) => other.fit - one.fit || other.alike - one.alike)[0]?.separator ?? ",";
}

type Parsed = { rows: SheetRow[]; lines: number; strayQuoteLine?: number };

function parse(text: string, delimiter: string, limit: number): Parsed {
  const parsed: Parsed = { rows: [], lines: 0 };
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // It would split the whole file into lines before the first step.
    fastMode: false,
    step: ({ data, errors }, parser) => {
      const line = parsed.lines + 1;
      const whole = data.join("");
      const cells = whole ? data.map(tidyCell) : [];
      if (cells.some(Boolean)) parsed.rows.push({ line, cells });
      if (errors.length > 0) parsed.strayQuoteLine ??= line;
      parsed.lines += whole.split("\n").length;
      if (parsed.rows.length === limit || parsed.lines > lastSheetLine + 1) parser.abort();
    },
  });
  return parsed;
}
