import { useQuery } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";

export function useIsDemo(): boolean {
  const { data } = useQuery({
    queryKey: ["demo"],
    queryFn: () => fetchData<{ demo: boolean }>("/api/demo"),
    staleTime: "static",
  });
  return data?.demo ?? false;
}
