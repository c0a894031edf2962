import { useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";

export function useIsDemo(): boolean {
  const { data } = useQuery({
    queryKey: ["demo"],
    queryFn: () => api("GET /api/demo"),
    staleTime: "static",
  });
  return data?.demo ?? false;
}
