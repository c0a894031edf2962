import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import type { Printout } from "@hamper/domain/invoices/printout";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import pLimit from "p-limit";
import { startThread } from "../../../platform/threads/start-thread.ts";

const inTurn = pLimit(1);
const maxWaiting = 24;
const maxRenderMs = 60_000;

/** Starting costs several PDFs' time, so the thread stays for the next of a burst, and then gives its memory back. */
const idleMs = 20_000;

let thread: Worker | undefined;
let idleTimer: NodeJS.Timeout | undefined;

/** Sets a PDF on a thread of its own, one at a time, so that the server goes on answering. */
export async function renderPdf(printout: Printout): Promise<Buffer> {
  if (inTurn.pendingCount >= maxWaiting) throw new Refusal("rate_limited", m.invoice_pdf_busy());
  return inTurn(async () => {
    clearTimeout(idleTimer);
    thread ??= startThread("pdf-worker", import.meta.url, {}).on("error", stopThread);
    thread.unref();
    thread.postMessage(printout);
    try {
      const [bytes] = await once(thread, "message", { signal: AbortSignal.timeout(maxRenderMs) });
      idleTimer = setTimeout(stopThread, idleMs).unref();
      return Buffer.from(bytes);
    } catch (error) {
      stopThread();
      throw error;
    }
  });
}

function stopThread(): void {
  void thread?.terminate();
  thread = undefined;
}
