import type { ImportAnswer } from "@hamper/domain/importing/answer";
import { questionAbout } from "@hamper/domain/importing/question";
import type { ImportQuery } from "@hamper/domain/importing/request";
import { describeReading, summarise } from "@hamper/domain/importing/summarise";
import { tableOf } from "@hamper/domain/importing/table";
import { warningsAbout } from "@hamper/domain/importing/warnings";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { giveWay } from "../../platform/database/give-way.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { readInWorker } from "../../platform/spreadsheets/read-in-worker.ts";
import type { ImportKind } from "./import-kind.ts";
import { endProgress, reportProgress } from "./progress.ts";
import { refusedCsv } from "./refused-csv.ts";

type Upload = { partnerId: string; file: Buffer; encoding: string; query: ImportQuery };

/** Reads a file, and has its kind preview or save the rows. It goes on to the end if its caller leaves. */
export async function runImport(
  installation: Installation,
  { columns, needs, run, warn }: ImportKind,
  { partnerId, file, encoding, query }: Upload,
): Promise<ImportAnswer> {
  const preview = query.preview === "true";
  const today = dubaiDate(installation.now());
  const kind = { columns, needs };
  const choices = { ...query, columns: query.columns?.split(",").map((key) => key.trim()) };
  const laidOut = await readInWorker({ file, encoding, kind, choices, today });

  const question = questionAbout(laidOut, kind, query);
  if (question && !(preview && query.ask === "true")) throw question;
  const dateOrder = query.dates ?? laidOut.layout.dates.order;
  const context = { today, dateOrder, isWorkbook: laidOut.layout.sheet !== undefined };
  const table = question ? { keys: [], rows: [] } : tableOf(laidOut, columns, context);

  const watched = !preview && query.progress ? { partnerId, id: query.progress } : undefined;
  async function* inBatches<Item>(items: Item[], size: number): AsyncGenerator<Item[]> {
    for (let done = 0; done < items.length; done += size) {
      if (watched) await reportProgress(installation, watched, { done, total: items.length });
      await giveWay();
      yield items.slice(done, done + size);
    }
  }
  const result = await run(table, { preview, inBatches }).finally(
    () => watched && endProgress(installation, watched),
  );

  await giveWay();
  const reading = describeReading(laidOut.layout, columns, dateOrder);
  return {
    ...result,
    ...summarise(result.outcomes),
    preview,
    file: reading,
    warnings: [...warningsAbout(laidOut.layout), ...(warn?.(reading.columns) ?? [])],
    question: question?.message ?? null,
    refusedCsv: query.refused === "true" ? await refusedCsv(laidOut, columns, result.outcomes) : undefined,
  };
}
