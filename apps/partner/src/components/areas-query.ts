import type { Area } from "@hamper/domain/areas/area";
import { queryOptions } from "@tanstack/react-query";
import { fetchData } from "../api.ts";

export const areasQuery = queryOptions({
  queryKey: ["areas"],
  queryFn: () => fetchData<Area[]>("/api/areas"),
});
