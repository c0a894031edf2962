import { Readable } from "node:stream";
import { byteOrderMark, csvLines } from "@hamper/domain/csv";
import type { FastifyReply } from "fastify";

/** Each heading, and how to fill its cell. */
export type Columns<Row> = Record<string, (row: Row) => string | number>;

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
