import { parentPort, workerData } from "node:worker_threads";
import { UnreadableFile } from "@hamper/domain/importing/file-problem";
import { layOut } from "@hamper/domain/importing/lay-out";
import type { FileToRead, WorkerAnswer } from "./read-in-worker.ts";
import { readSheets } from "./read-sheets.ts";

const rowsPerBatch = 1000;

async function read({ file, encoding, kind, choices, today }: FileToRead): Promise<WorkerAnswer> {
  try {
    const sheets = await readSheets(Buffer.from(file.buffer, file.byteOffset, file.length), encoding, kind);
    const { layout, rows } = layOut(sheets, kind, choices, today);
    const batches = [];
    for (let from = 0; from < rows.length; from += rowsPerBatch)
      batches.push(JSON.stringify(rows.slice(from, from + rowsPerBatch)));
    return { layout, batches };
  } catch (error) {
    if (error instanceof UnreadableFile) return { problem: error.problem, line: error.line };
    throw error;
  }
}

read(workerData).then((answer) => parentPort?.postMessage(answer));
