import { m } from "@hamper/messages";
import { formatList } from "../language/format-list.ts";
import { isBeforeVat } from "./columns.ts";
import type { Layout } from "./lay-out.ts";
import { excerpt } from "./sheet.ts";

/** What any kind of import leaves out, though it may be wanted. */
export function warningsAbout({ sheet = "", likeSheets, header, mapping }: Layout): string[] {
  const beforeVat = header?.cells.filter((heading, position) => !mapping[position] && isBeforeVat(heading));
  return [
    ...(likeSheets.length > 0 ? [m.import_other_sheets({ sheet, others: formatList(likeSheets) })] : []),
    ...(beforeVat ?? []).map((heading) => m.import_before_vat({ column: excerpt(heading) })),
  ];
}
