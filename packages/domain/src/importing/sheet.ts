/** `line` is where the row starts in the file, counted from 1. */
export type SheetRow = { line: number; cells: string[] };

/** Only rows with something in them. A workbook's sheet has a name, and a text file has a separator. */
export type Sheet = { name?: string; separator?: string; rows: SheetRow[] };

/** One line of text, without the apostrophe or ="…" with which spreadsheets keep a number as it was typed. */
export function tidyCell(cell: string): string {
  if (/^[\w.]*$/.test(cell)) return cell;
  return cell
    .replace(/[\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\p{Cs}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^=?"([^"]*)"$/, "$1")
    .replace(/^['’](?=[=+\-@(\p{N}])/u, "")
    .trim()
    .normalize("NFC");
}

/** As a spreadsheet names it: 0 is "A", and 26 is "AA". */
export function columnLetter(position: number): string {
  const letter = String.fromCharCode(65 + (position % 26));
  return position < 26 ? letter : columnLetter(Math.floor(position / 26) - 1) + letter;
}

export function excerpt(text: string, length = 40): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Cs}$/u, "")}…` : text;
}
