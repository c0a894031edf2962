import type { Technician } from "@hamper/domain/people/technician";
import { queryOptions } from "@tanstack/react-query";
import { fetchData } from "../api.ts";

/** Every technician by name, the inactive ones too. */
export const techniciansQuery = queryOptions({
  queryKey: ["technicians"],
  queryFn: () => fetchData<Technician[]>("/api/technicians"),
});
