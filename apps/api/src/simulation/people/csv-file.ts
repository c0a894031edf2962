/** The first row's names are the headings. No cell may need quotes. */
export function csvFile(rows: Record<string, string | number>[]): Blob {
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)];
  return new Blob([lines.map((cells) => cells.join()).join("\r\n")], { type: "text/csv" });
}
