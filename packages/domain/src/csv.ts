import Papa from "papaparse";

/** Text that a spreadsheet would run as a formula gets an apostrophe. Numbers stay numbers. */
const escapeFormulae = /^[=+\-@＝＋－＠\t\r\n]/;

/** Without it, Excel does not read the file as UTF-8. */
export const byteOrderMark = "\ufeff";

export function csvLines(rows: (string | number)[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae })}\r\n`;
}
