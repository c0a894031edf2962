import { UnreadableFile } from "@hamper/domain/importing/file-problem";
import { type Sheet, tidyCell } from "@hamper/domain/importing/sheet";
import readExcelFile from "read-excel-file/node";
import { prepareWorkbook } from "./prepare-workbook.ts";

/** Every sheet of an .xlsx file, with each cell as the text that someone would type for it. */
export async function readWorkbook(file: Buffer): Promise<Sheet[]> {
  try {
    const sheets = await readExcelFile(await prepareWorkbook(file));
    // A chart on a sheet of its own has no data.
    return sheets.map(({ sheet, data = [] }) => ({
      name: sheet,
      rows: data
        .flatMap((values, index) =>
          values.some((value) => value !== null) ? { line: index + 1, cells: values.map(textOf) } : [],
        )
        .filter(({ cells }) => cells.some(Boolean)),
    }));
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile("damaged");
  }
}

function textOf(value: unknown): string {
  if (value === null) return "";
  if (value instanceof Date) return momentOf(value);
  if (typeof value !== "number") return tidyCell(String(value));
  // Excel shows 15 digits, so that 0.1 + 0.2 is 0.3, and that less 0.3 is 0.
  return Math.abs(value) < 1e-9 ? "0" : String(Number(value.toPrecision(15)));
}

/** A spreadsheet's dates have no zone, and its bare times fall on its first day. */
function momentOf(value: Date): string {
  const moment = new Date(Math.round(value.getTime() / 1000) * 1000).toJSON();
  if (!moment) return "####";
  const [date, time] = [moment.slice(0, 10), moment.slice(11, 16)];
  if (date < "1900-01-01" || date === "1904-01-01") return time;
  return time === "00:00" ? date : `${date} ${time}`;
}
