import { UnreadableFile } from "@hamper/domain/importing/file-problem";
import { topRowCount } from "@hamper/domain/importing/find-header";
import { maxImportColumns, maxImportRows } from "@hamper/domain/importing/limits";
import { zipSync } from "fflate";
import { prepareSheet } from "./prepare-sheet.ts";
import { unpackWorkbook } from "./unpack-workbook.ts";

const index = "xl/workbook.xml";

/** The library fills in every cell up to the furthest, so one stray value in XFD1048576 would make 17 billion. */
const maxCells = 5_000_000;

/** A copy of a workbook that read-excel-file, which has no limits of its own, can safely read. */
export async function prepareWorkbook(file: Buffer): Promise<Buffer> {
  const parts = await unpackWorkbook(file);
  if (!parts.has(index)) throw new UnreadableFile("other_spreadsheet");
  let cells = 0;

  function prepare(path: string, part: string): string {
    if (path === index) return prepareIndex(part);
    if (!part.includes("sheetData")) return part;
    const { xml, reach } = prepareSheet(part);
    if (reach.filledRows > maxImportRows + topRowCount) throw new UnreadableFile("too_many_rows");
    cells += reach.lastFilledLine * reach.width + reach.lastLine;
    if (cells <= maxCells) return xml;
    const isWide = reach.width > maxImportColumns && reach.lastFilledLine <= maxImportRows;
    throw new UnreadableFile(isWide ? "too_many_columns" : "too_many_rows");
  }

  const prepared = [...parts].map(([path, part]) => [
    path,
    Buffer.from(prepare(path, withoutCdata(part.toString()))),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(prepared), { level: 0 }));
}

function prepareIndex(xml: string): string {
  return (
    xml
      // As LibreOffice writes it. Every date would be four years out.
      .replace('date1904="true"', 'date1904="1"')
      // Last year's list may be hidden behind this year's.
      .replace(/<(\w+:)?sheet\s[^<>]*\/>/g, (sheet) => (/\sstate="(very)?hidden"/i.test(sheet) ? "" : sheet))
  );
}

/** The library reads such text as blank. */
function withoutCdata(xml: string): string {
  return xml.replace(/<!\[CDATA\[(.*?)(?:\]\]>|$)/gs, (_, text: string) =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  );
}
