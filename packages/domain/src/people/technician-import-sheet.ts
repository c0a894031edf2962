import { m } from "@hamper/messages";
import Papa from "papaparse";
import { formatNumber } from "../language/format-number.ts";
import { Refusal } from "../refusal.ts";
import { maxImportBytes, maxImportMegabytes, maxImportRows } from "./technician-import-answer.ts";
import { isHeader } from "./technician-import-columns.ts";

type SheetRow = { line: number; cells: string[] };
export type Sheet = { separator: string; header: string[]; rows: SheetRow[] };

const separators = [",", ";", "\t", "|"];
const maxTitleRows = 20;

/** The header and the filled rows beneath it, or a refusal of the whole file. */
export function readSheet(csv: string): Sheet {
  if (new TextEncoder().encode(csv).length > maxImportBytes) {
    throw new Refusal("too_large", m.import_too_large({ megabytes: maxImportMegabytes }));
  }
  if (/[\ufffd\0]/.test(csv)) throw new Refusal("invalid", m.import_not_utf8());
  const text = csv.replace(/^\ufeff/, "").replace(/\r*\n|\r/g, "\n");

  // The separator is the one under which a header appears. A title, or Excel's "sep=;", is passed over.
  for (const separator of separators) {
    const top = filledRows(text, separator, maxTitleRows + 1);
    const headerIndex = top.findIndex(({ cells }) => isHeader(cells));
    if (headerIndex >= 0) return sheetFrom(text, separator, headerIndex);
  }
  throw new Refusal("invalid", m.import_no_header());
}

function sheetFrom(text: string, separator: string, headerIndex: number): Sheet {
  const all = filledRows(text, separator, headerIndex + maxImportRows + 2);
  const [header, ...rows] = all.slice(headerIndex);
  // A stray quote swallows the rows after it, so no row can be trusted.
  const broken = all.find((row) => row.strayQuote);
  if (broken) throw new Refusal("invalid", m.import_stray_quote({ line: broken.line }));
  if (!header || rows.length === 0) throw new Refusal("invalid", m.import_no_rows());
  if (rows.length > maxImportRows) {
    throw new Refusal("too_large", m.import_too_many_rows({ limit: formatNumber(maxImportRows) }));
  }
  return { separator, header: header.cells, rows };
}

type ParsedRow = SheetRow & { strayQuote: boolean };

function filledRows(text: string, delimiter: string, limit: number): ParsedRow[] {
  const rows: ParsedRow[] = [];
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step: ({ data, errors }, parser) => {
      const cells = data.map(tidyCell);
      if (cells.some(Boolean)) rows.push({ line, cells, strayQuote: errors.length > 0 });
      line += data.join("").split("\n").length;
      if (rows.length === limit) parser.abort();
    },
  });
  return rows;
}

/** One line of text, without the apostrophe or ="…" with which spreadsheets keep a number as it was typed. */
function tidyCell(cell: string): string {
  return cell
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "")
    .trim()
    .replace(/^=?"([^"]*)"$/, "$1")
    .replace(/^['’](?=[=+\-@(\p{N}])/u, "")
    .normalize("NFC");
}
