import { queryOptions } from "@tanstack/react-query";
import { api } from "../api.ts";

/** Every technician by name, the inactive ones too. */
export const techniciansQuery = queryOptions({
  queryKey: ["technicians"],
  queryFn: () => api("GET /api/technicians"),
});
