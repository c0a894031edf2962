import type { Restore } from "@hamper/domain/backups/restore";
import { queryOptions } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";

export const restoreQuery = queryOptions({
  queryKey: ["restore"],
  queryFn: () => fetchData<Restore | null>("/api/restore"),
});
