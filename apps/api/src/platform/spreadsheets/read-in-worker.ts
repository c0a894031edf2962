import { once } from "node:events";
import type { ImportColumns } from "@hamper/domain/importing/columns";
import type { FileProblem } from "@hamper/domain/importing/file-problem";
import { fileRefusal } from "@hamper/domain/importing/file-refusal";
import type { LaidOut, Layout, LayoutChoices } from "@hamper/domain/importing/lay-out";
import type { SheetRow } from "@hamper/domain/importing/sheet";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import pLimit from "p-limit";
import { giveWay } from "../database/give-way.ts";
import { startThread } from "../threads/start-thread.ts";

export type FileToRead = {
  file: Uint8Array;
  encoding: string;
  kind: ImportColumns;
  choices: LayoutChoices;
  today: IsoDate;
};

/** The rows come as batches of JSON. As one object, unpacking them would keep the main thread all at once. */
export type WorkerAnswer = { layout: Layout; batches: string[] } | { problem: FileProblem; line?: number };

const onReadingThread = pLimit(2);
const longestReadMs = 60_000;
const resourceLimits = { maxOldGenerationSizeMb: 512 };

/** Reads a CSV file or a workbook on a thread of its own, so that the server goes on answering. */
export async function readInWorker(toRead: FileToRead): Promise<LaidOut> {
  const answer = await onReadingThread(() => runWorker(toRead));
  if ("problem" in answer) throw fileRefusal(answer.problem, answer.line);
  const rows: SheetRow[] = [];
  for (const batch of answer.batches) {
    await giveWay();
    rows.push(...JSON.parse(batch));
  }
  return { layout: answer.layout, rows };
}

async function runWorker(toRead: FileToRead): Promise<WorkerAnswer> {
  const worker = startThread("sheet-worker", import.meta.url, toRead, resourceLimits);
  try {
    const [answer] = await once(worker, "message", { signal: AbortSignal.timeout(longestReadMs) });
    return answer;
  } catch (error) {
    const { code } = error as { code?: string };
    if (code === "ERR_WORKER_OUT_OF_MEMORY") return { problem: "too_large" };
    if (code === "ABORT_ERR") return { problem: "too_slow" };
    throw error;
  } finally {
    await worker.terminate();
  }
}
