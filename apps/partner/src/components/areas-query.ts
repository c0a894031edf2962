import { queryOptions } from "@tanstack/react-query";
import { api } from "../api.ts";

export const areasQuery = queryOptions({
  queryKey: ["areas"],
  queryFn: () => api("GET /api/areas"),
});
