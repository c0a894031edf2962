import {
  type BulkAction,
  type BulkCandidate,
  type BulkResult,
  bulkBatchSize,
} from "@hamper/domain/boards/bulk";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { api, isRefusal } from "../../../api.ts";

export type BulkLine = BulkCandidate & BulkResult;

/** Each assignment weighs a whole day's routes, so a full batch could outlast its request on a busy day. */
const assigningBatchSize = 5;

/** Sends the rows a batch at a time. If a request fails, what was done before it is still reported. */
export async function runBulk(
  action: BulkAction,
  rows: BulkCandidate[],
  key: string,
  onProgress: (done: number) => void,
): Promise<BulkLine[]> {
  const results: BulkResult[] = [];
  const batchSize =
    action === "assign" || action === "accept_and_assign" ? assigningBatchSize : bulkBatchSize;
  let failure = "";
  try {
    for (let done = 0; done < rows.length; done += batchSize) {
      onProgress(done);
      const targets = rows.slice(done, done + batchSize);
      const send = (): Promise<BulkResult[]> =>
        api("POST /api/bulk-actions", { body: { action, targets }, key: `${key}-${done}` });
      // The report has no Retry, so a lost answer is asked for once more.
      results.push(
        ...(await send().catch((error) =>
          isRefusal(error, "unreachable") ? send() : Promise.reject(error),
        )),
      );
    }
  } catch (error) {
    failure = errorText(error, m.bulk_no_answer());
  }
  return rows.map((row, index) => ({
    ...row,
    ...(results[index] ?? { outcome: "refused", detail: failure, eventIds: [] }),
  }));
}
