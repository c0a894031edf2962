import * as v from "valibot";
import { Id, line, wholeNumberText } from "../input/fields.ts";
import { lastSheetLine, maxImportBytes } from "./limits.ts";
import { dateOrders } from "./written-date.ts";

const encodings = ["utf-8", "utf-16", "windows-1252", "windows-1256"] as const;
export type Encoding = (typeof encodings)[number];

const Flag = v.picklist(["true", "false"]);

function described<Input, Output>(
  schema: v.GenericSchema<Input, Output>,
  words: string,
): v.OptionalSchema<v.GenericSchema<Input, Output>, undefined> {
  return v.optional(v.pipe(schema, v.description(words)));
}

export const ImportQuery = v.object({
  preview: described(Flag, "Says what each row would do, and saves nothing."),
  ask: described(
    Flag,
    "In a preview, a file that needs a choice is answered with a `question`, not refused.",
  ),
  encoding: described(
    v.picklist(encodings),
    "Of a text file. By default the content type's charset, or UTF-8.",
  ),
  sheet: described(v.string(), "A sheet's name. By default the one whose headings fit best."),
  header: described(wholeNumberText(0, lastSheetLine), "The line that holds the headings, or 0 for none."),
  columns: described(
    line(12_000),
    "A key from `file.choices` for each column, separated by commas. Leave an unused one blank.",
  ),
  dates: described(v.picklist(dateOrders), "How to read 03/04/2027, where no other date settles it."),
  refused: described(Flag, "Adds `refusedCsv`: the refused rows, each with its reason."),
  progress: v.optional(Id),
});
export type ImportQuery = v.InferOutput<typeof ImportQuery>;

/** What every import's declaration takes. Windows calls a CSV file `application/vnd.ms-excel`. */
export const takesImport = {
  query: ImportQuery,
  upload: {
    types: [
      "text/csv",
      "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
      "text/tab-separated-values",
      "text/plain",
      "application/vnd.ms-excel",
      "application/octet-stream",
    ],
    maxBytes: maxImportBytes,
  },
};
