import type { BoardPage } from "@hamper/domain/boards/board-page";
import { useQuery } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { ordersRefreshMs } from "../../components/orders/queries.ts";

/** The header's badge. It is Delivery Jobs' own counter, so the two agree. */
export function usePendingConfirmationCount(): number | undefined {
  return useQuery({
    queryKey: ["orders", "board-counts", "delivery"],
    queryFn: () => fetchData<BoardPage["counts"]>("/api/boards/delivery/counts"),
    refetchInterval: ordersRefreshMs,
  }).data?.pending_confirmation;
}
