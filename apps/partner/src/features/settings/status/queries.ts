import type { WorkKind } from "@hamper/domain/status/work";
import { queryOptions } from "@tanstack/react-query";
import { api } from "../../../api.ts";
import { queryClient } from "../../../query-client.ts";

export const statusQuery = queryOptions({
  queryKey: ["status"],
  queryFn: () => api("GET /api/system-status"),
  // Nothing announces the disk, or a job that comes and goes.
  refetchInterval: 10_000,
});

export async function retryWork(work: WorkKind, key: string): Promise<void> {
  await api("POST /api/system-status/work/:work/retry", { params: { work }, key });
  await queryClient.invalidateQueries(statusQuery);
}
