import { columnLetter } from "@hamper/domain/importing/sheet";

/** How far a sheet's cells reach. `lastLine` includes rows that are only formatted. */
export type Reach = { filledRows: number; lastFilledLine: number; width: number; lastLine: number };

const rowOrCell = /<((?:\w+:)?(row|c))(\s[^<>]*|\/)?>/g;
const address = /\sr\s*=\s*["']([A-Z]*)(\d+)["']/;

/** Measures a sheet's XML, and rewrites what read-excel-file would refuse or misread. */
export function prepareSheet(xml: string): { xml: string; reach: Reach } {
  const reach = { filledRows: 0, lastFilledLine: 0, width: 0, lastLine: 0 };
  let line = 0;
  let column = 0;

  function prepare(tag: string, name: string, kind: string, attributes = ""): string {
    const [, letters, number] = address.exec(attributes) ?? [];
    if (kind === "row") [line, column] = [Number(number ?? line + 1), 0];
    else [line, column] = [Number(number ?? line), letters ? positionOf(letters) : column + 1];
    // It closes itself, so it is only formatted. Such cells may run to the sheet's edge.
    if (attributes.endsWith("/")) return "";
    reach.lastLine = Math.max(reach.lastLine, line);
    if (kind === "c") {
      if (line > reach.lastFilledLine) reach.filledRows += 1;
      reach.lastFilledLine = Math.max(reach.lastFilledLine, line);
      reach.width = Math.max(reach.width, column);
    }
    // Some programs' reports leave addresses out.
    const place = kind === "row" ? line : columnLetter(column - 1) + line;
    const placed = number ? tag : `<${name} r="${place}"${attributes}>`;
    // An error, such as #REF!, would be read as a blank, and a written-out date in the server's own time zone.
    return placed.replace(/\st="[ed]"/, ' t="str"');
  }

  return { xml: xml.replace(rowOrCell, prepare), reach };
}

/** "A" is 1. */
function positionOf(letters: string): number {
  return [...letters.slice(0, 4)].reduce((position, letter) => position * 26 + letter.charCodeAt(0) - 64, 0);
}
