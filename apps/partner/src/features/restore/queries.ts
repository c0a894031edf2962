import { queryOptions } from "@tanstack/react-query";
import { api } from "../../api.ts";

export const restoreQuery = queryOptions({
  queryKey: ["restore"],
  queryFn: () => api("GET /api/restore"),
});
