import type { Area } from "@hamper/domain/areas/area";
import type { ApiRequest } from "@hamper/ui/api";
import { fetchData } from "../../../api.ts";
import { areasQuery } from "../../../components/areas-query.ts";
import { queryClient } from "../../../query-client.ts";

/** Changes one area, or with no id the list. The answer is the list as it now stands. */
export async function changeAreas(request: ApiRequest, id?: string): Promise<void> {
  const areas = await fetchData<Area[]>(id ? `/api/areas/${id}` : "/api/areas", request);
  queryClient.setQueryData(areasQuery.queryKey, areas);
}
