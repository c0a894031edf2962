import { queryOptions } from "@tanstack/react-query";
import { api } from "../api.ts";

export const channelsQuery = queryOptions({
  queryKey: ["channels"],
  queryFn: () => api("GET /api/channels"),
});
