import { legacyHookDecode as decode } from "@exodus/bytes/encoding-lite.js";
import type { ImportColumns } from "@hamper/domain/importing/columns";
import { UnreadableFile } from "@hamper/domain/importing/file-problem";
import { readCsv } from "@hamper/domain/importing/read-csv";
import type { Sheet } from "@hamper/domain/importing/sheet";
import { readWorkbook } from "./read-workbook.ts";

/** A file's first bytes say what it is. Its name and content type often do not. */
export async function readSheets(file: Buffer, encoding: string, kind: ImportColumns): Promise<Sheet[]> {
  const start = file.toString("latin1", 0, 4);
  if (start === "PK\x03\x04") return readWorkbook(file);
  if (start === "\xd0\xcf\x11\xe0") throw new UnreadableFile("old_or_locked");
  if (start === "%PDF") throw new UnreadableFile("pdf");
  // It heeds a byte order mark, as browsers do: Excel's "Unicode Text" is UTF-16.
  return [readCsv(decode(file, encoding), kind)];
}
