import { queryOptions } from "@tanstack/react-query";
import { api } from "../api.ts";

export const usersQuery = queryOptions({
  queryKey: ["users"],
  queryFn: () => api("GET /api/users"),
});
