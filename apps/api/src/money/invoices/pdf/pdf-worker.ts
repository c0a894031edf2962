import { parentPort } from "node:worker_threads";
import type { Printout } from "@hamper/domain/invoices/printout";
import { invoicePdf } from "./invoice-pdf.tsx";

parentPort?.on("message", async (printout: Printout) => parentPort?.postMessage(await invoicePdf(printout)));
