import type { Retried, SystemStatus } from "@hamper/domain/status/system-status";
import type { WorkKind } from "@hamper/domain/status/work";
import { queryOptions } from "@tanstack/react-query";
import { fetchData } from "../../../api.ts";
import { queryClient } from "../../../query-client.ts";

export const statusQuery = queryOptions({
  queryKey: ["status"],
  queryFn: () => fetchData<SystemStatus>("/api/system-status"),
  // Nothing announces the disk, or a job that comes and goes.
  refetchInterval: 10_000,
});

export async function retryWork(work: WorkKind): Promise<void> {
  await fetchData<Retried>(`/api/system-status/work/${work}/retry`, { method: "POST" });
  await queryClient.invalidateQueries(statusQuery);
}
