import type { Area } from "@hamper/domain/areas/area";
import { areasQuery } from "../../../components/areas-query.ts";
import { queryClient } from "../../../query-client.ts";

/** A change answers with the list as it now stands. */
export function keepAreas(areas: Area[]): void {
  queryClient.setQueryData(areasQuery.queryKey, areas);
}
