import { m } from "@hamper/messages";
import type { FileReading } from "../importing/answer.ts";
import { headingKey, isBeforeVat } from "../importing/columns.ts";
import { columnLetter, excerpt } from "../importing/sheet.ts";

/** Columns of figures that are known not to be prices, as `headingKey` has them. */
const notPrices =
  /^((s|sr|sl|serial|item|row)?(no|num|number|code|id)?|sku|barcode|qty|quantity|م|الرقم|الرمز|الكميه)$/;

/** Points out each column of prices that the import would leave out. */
export function columnWarnings(columns: FileReading["columns"]): string[] {
  return columns.flatMap(({ heading, samples, key }, position) => {
    const column = excerpt(heading) || columnLetter(position);
    if (key || isBeforeVat(heading)) return [];
    const holdsFigures = samples.some((sample) => /^\P{N}{0,6}\p{N}[\p{N}.,٫ ]*\P{N}{0,12}$/u.test(sample));
    const isCounter = samples.join() === "1,2,3" || (heading !== "" && notPrices.test(headingKey(heading)));
    return holdsFigures && !isCounter ? m.grid_column_unmatched({ column }) : [];
  });
}
