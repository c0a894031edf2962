import type { Page } from "@hamper/domain/answer";
import type { Checklist } from "@hamper/domain/overview/checklist";
import type { FigureRow, Overview } from "@hamper/domain/overview/overview";
import type { PeriodQuery } from "@hamper/domain/overview/period";
import type { Figure } from "@hamper/domain/overview/tally";
import type { Query } from "@hamper/domain/routes/call";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { liveList } from "../../components/orders/queries.ts";

export function useOverview({ from, to }: PeriodQuery): UseQueryResult<Overview> {
  return useQuery({
    queryKey: ["orders", "overview", from, to],
    queryFn: () => api("GET /api/overview", { query: { from, to } }),
    ...liveList,
  });
}

export const checklistKey = ["orders", "checklist"];

export function useChecklist(): UseQueryResult<Checklist> {
  return useQuery({
    queryKey: checklistKey,
    queryFn: () => api("GET /api/overview/checklist"),
    ...liveList,
  });
}

export function useFigureRows(
  figure: Figure,
  query: Query<"GET /api/overview/figures/:figure">,
): UseQueryResult<Page<FigureRow>> {
  return useQuery({
    queryKey: ["orders", "figure", figure, query],
    queryFn: () => api("GET /api/overview/figures/:figure", { params: { figure }, query }),
    ...liveList,
  });
}
