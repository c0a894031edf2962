import { m } from "@hamper/messages";
import { formatList } from "../language/format-list.ts";
import { Refusal } from "../refusal.ts";
import { type ImportColumns, unmetNeed } from "./columns.ts";
import type { LaidOut, Layout } from "./lay-out.ts";
import type { ImportQuery } from "./request.ts";
import { excerpt } from "./sheet.ts";

/** What someone must decide before the rows can be read, as a refusal that names the query's field. */
export function questionAbout(
  { layout, rows }: LaidOut,
  kind: ImportColumns,
  query: Pick<ImportQuery, "columns" | "dates">,
): Refusal | undefined {
  const ask = (field: string, words: string): Refusal => new Refusal("invalid", words, field);
  const labels = new Map(kind.columns.map(({ key, label }) => [key, label]));

  const unknown = layout.mapping.find((key) => key && !labels.has(key));
  if (unknown) {
    return ask(
      "columns",
      m.import_key_unknown({ key: excerpt(unknown), keys: [...labels.keys()].join(", ") }),
    );
  }
  const [missing] = unmetNeed(kind, layout.mapping) ?? [];
  if (missing) {
    const needed = formatList(kind.needs.map(([key = ""]) => labels.get(key) ?? key));
    return layout.header || query.columns
      ? ask("columns", m.import_column_missing({ column: labels.get(missing) ?? missing }))
      : ask("columns", m.import_no_header({ needed }));
  }
  const repeated = !query.columns && repeatedHeading(layout);
  if (repeated) return ask("columns", m.import_heading_repeated({ heading: excerpt(repeated) }));
  if (rows.length === 0) return ask("sheet", m.import_no_rows());
  const { doubtful, order = query.dates } = layout.dates;
  if (doubtful && !order) return ask("dates", m.import_dates_question(doubtful));
}

function repeatedHeading({ header, mapping }: Layout): string | undefined {
  const used = header?.cells.filter((_, position) => mapping[position]) ?? [];
  const names = used.map((heading) => heading.toLowerCase());
  return used.find((_, position) => names.lastIndexOf(names[position] ?? "") > position);
}
