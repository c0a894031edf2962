import { queryOptions } from "@tanstack/react-query";
import { api } from "../../api.ts";

export const termsQuery = queryOptions({
  queryKey: ["terms", "in force"],
  queryFn: () => api("GET /api/terms"),
});
