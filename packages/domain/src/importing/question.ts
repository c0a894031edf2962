import { m } from "@hamper/messages";
import { formatList } from "../language/format-list.ts";
import { Refusal } from "../refusal.ts";
import { type ImportColumns, unmetNeed } from "./columns.ts";
import type { LaidOut, Layout } from "./lay-out.ts";
import type { ImportQuery } from "./request.ts";
import { columnLetter, excerpt } from "./sheet.ts";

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
  const rivals = rivalColumns({ layout, rows }, kind);
  if (rivals) return ask("columns", m.import_columns_rival(rivals));
  if (rows.length === 0) return ask("sheet", m.import_no_rows());
  const { doubtful, order = query.dates } = layout.dates;
  if (doubtful && !order) return ask("dates", m.import_dates_question(doubtful));
}

function repeatedHeading({ header, mapping }: Layout): string | undefined {
  const used = header?.cells.filter((_, position) => mapping[position]) ?? [];
  const names = used.map((heading) => heading.toLowerCase());
  return used.find((_, position) => names.lastIndexOf(names[position] ?? "") > position);
}

/** "Total" beside "Net amount": either may be the one before a discount. */
function rivalColumns(
  { layout: { header, mapping }, rows }: LaidOut,
  { columns }: ImportColumns,
): { one: string; other: string; column: string } | undefined {
  const nameAt = (position: number): string => excerpt(header?.cells[position] || columnLetter(position));
  for (const { key, label } of columns.filter(({ isMoney }) => isMoney)) {
    const [first = 0, ...others] = mapping.flatMap((each, position) => (each === key ? position : []));
    const rival = others.find((other) =>
      rows.some(({ cells }) => (cells[other] ?? "") !== (cells[first] ?? "")),
    );
    if (rival) return { one: nameAt(first), other: nameAt(rival), column: label };
  }
}
