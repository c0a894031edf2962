import { UnreadableFile } from "@hamper/domain/importing/file-problem";
import { lastSheetLine, maxImportColumns, maxImportRows } from "@hamper/domain/importing/limits";
import { columnLetter } from "@hamper/domain/importing/sheet";

/** Cells and rows that are only formatted close themselves, and may rightly run to the sheet's edge. */
const filledCell = /<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["']([A-Z]+)(\d+)["'][^<>]*?(?<!\/)>/g;
const rowNumber = /<(?:\w+:)?row\s(?:[^<>]*?\s)?r=["'](\d+)/g;
const lastColumn = columnLetter(maxImportColumns - 1);

/** Every row may have a blank one after it. */
const lastFilledLine = 2 * maxImportRows + 1000;

/** Makes a part of a workbook safe for read-excel-file, and mends the two things that it would misread. */
export function preparePart(xml: string): string {
  checkReach(xml);
  return (
    xml
      // It would read a formula's error, such as #REF!, as a blank.
      .replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)"e"/g, '$1"str"')
      // As LibreOffice writes it. Every date would be four years out.
      .replace(/(<(?:\w+:)?workbookPr\s[^<>]*?date1904=)"true"/, '$1"1"')
  );
}

/** The library fills in every cell up to the furthest, so one stray value in XFD1048576 would make 17 billion. */
function checkReach(xml: string): void {
  for (const [, column = "", line] of xml.matchAll(filledCell)) {
    if (Number(line) > lastFilledLine) throw new UnreadableFile("too_many_rows");
    if (column.length > lastColumn.length || column.padStart(lastColumn.length) > lastColumn)
      throw new UnreadableFile("too_many_columns");
  }
  for (const [, line] of xml.matchAll(rowNumber))
    if (Number(line) > lastSheetLine) throw new UnreadableFile("too_many_rows");
}
