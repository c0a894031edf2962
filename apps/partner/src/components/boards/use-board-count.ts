import type { Board, BoardStatus } from "@hamper/domain/boards/boards";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { someOrders } from "../live-scope.ts";
import { ordersRefreshMs } from "../orders/queries.ts";

type CountedByStage = Extract<Board, "new" | "delivery">;

/** For a badge in the sidebar or the header. It is the screen's own counter, so the two agree. */
export function useBoardCount(board: CountedByStage, status: BoardStatus): number | undefined {
  return useQuery({
    queryKey: ["orders", "board-counts", board],
    meta: someOrders(({ before, after }) => before?.stage !== after.stage),
    queryFn: () => api("GET /api/boards/:board/counts", { params: { board } }),
    refetchInterval: ordersRefreshMs,
  }).data?.[status];
}
