import { queryOptions } from "@tanstack/react-query";
import { api } from "../api.ts";

export const zonesQuery = queryOptions({
  queryKey: ["settings", "zones"],
  queryFn: () => api("GET /api/zones"),
});
