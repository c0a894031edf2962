import { protocol } from "@electric-sql/pglite";

/** A row's values as PostgreSQL writes them. */
export type TextRow = (string | null)[];

/** Each message is a letter, its length in four bytes, and its content. */
const [dataRow, errorResponse] = Buffer.from("DE");

/** The rows in PostgreSQL's answer to a statement. PGlite's own reader copies every value into a buffer first. */
export function readAnswer(answer: Buffer): TextRow[] {
  const rows: TextRow[] = [];
  for (let start = 0; start < answer.length; start += 1 + answer.readInt32BE(start + 1)) {
    if (answer[start] === dataRow) rows.push(readRow(answer, start + 5));
    if (answer[start] === errorResponse) {
      new protocol.Parser().parse(answer.subarray(start), (error) => {
        throw error;
      });
    }
  }
  return rows;
}

/** A count of values in two bytes, then each with its length in four. A length of -1 is null. */
function readRow(answer: Buffer, start: number): TextRow {
  const row: TextRow = [];
  let at = start + 2;
  for (let left = answer.readInt16BE(start); left > 0; left--) {
    const length = answer.readInt32BE(at);
    at += 4 + Math.max(0, length);
    row.push(length < 0 ? null : answer.toString("utf8", at - length, at));
  }
  return row;
}
