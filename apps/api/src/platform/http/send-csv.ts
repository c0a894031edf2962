import { Readable } from "node:stream";
import type { FastifyReply } from "fastify";
import Papa from "papaparse";

/** Each heading, and how to fill its cell. */
export type Columns<Row> = Record<string, (row: Row) => string | number>;

/** Text that a spreadsheet would run as a formula gets an apostrophe. Numbers stay numbers. */
const escapeFormulae = /^[=+\-@＝＋－＠\t\r\n]/;

/** Without it, Excel does not read the file as UTF-8. */
const byteOrderMark = "\ufeff";

export function sendCsv<Row>(
  reply: FastifyReply,
  fileName: string,
  columns: Columns<Row>,
  batches: AsyncIterable<Row[]> | Row[][],
): FastifyReply {
  async function* text(): AsyncGenerator<string> {
    yield byteOrderMark + csvLines([Object.keys(columns)]);
    const cells = Object.values(columns);
    for await (const rows of batches) {
      if (rows.length > 0) yield csvLines(rows.map((row) => cells.map((cell) => cell(row))));
    }
  }
  return reply
    .type("text/csv; charset=utf-8")
    .header("content-disposition", `attachment; filename="${fileName}"`)
    .send(Readable.from(text(), { objectMode: false }));
}

function csvLines(rows: (string | number)[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae })}\r\n`;
}
