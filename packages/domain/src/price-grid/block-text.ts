import Papa from "papaparse";
import { tidyCell } from "../importing/sheet.ts";

/** Cells as Excel and Sheets put them on the clipboard, as a rectangle. */
export function readBlock(text: string): string[][] {
  const lines = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter: "\t", newline: "\n" });
  // Sheets quotes only a cell that has a line break, so a quotation mark may be just that.
  const rows =
    errors.length > 0 || data.length === 0 ? lines.split("\n").map((line) => line.split("\t")) : data;
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  return rows.map((cells) => Array.from({ length: width }, (_, at) => tidyCell(cells[at] ?? "")));
}

/** A name that a spreadsheet would run as a formula gets an apostrophe, which `readBlock` takes off. */
export function writeBlock(block: string[][]): string {
  return Papa.unparse(block, { delimiter: "\t", escapeFormulae: true });
}
