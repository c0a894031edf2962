import type { Page } from "@hamper/domain/answer";
import { type OrderCounts, ordersPageSize } from "@hamper/domain/orders/order-query";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { statusesIn } from "@hamper/domain/orders/stages";
import { callApi, type Query, withQuery } from "@hamper/ui/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { liveList } from "../../components/orders/queries.ts";
import { cursorOf } from "../../search-param.ts";
import type { JobSearch } from "./job-search.ts";

export function useJobs(search: JobSearch): UseQueryResult<Page<OrderView>> {
  const query = { limit: ordersPageSize, ...filterOf(search), cursor: cursorOf(search.page) };
  return useQuery({
    queryKey: ["orders", "list", query],
    queryFn: () => callApi<Page<OrderView>>("/api/orders", { query }),
    ...liveList,
  });
}

export function useJobCounts(search: JobSearch): UseQueryResult<OrderCounts> {
  const query = filterOf({ ...search, status: undefined });
  return useQuery({
    queryKey: ["orders", "counts", query],
    queryFn: () => fetchData<OrderCounts>("/api/orders/counts", { query }),
    ...liveList,
  });
}

export function exportUrl(search: JobSearch): string {
  return withQuery("/api/orders/export.csv", filterOf(search));
}

function filterOf({ q, status, from, to, unpaid }: JobSearch): Query {
  return { q: q?.trim(), status: status && statusesIn(status).join(","), from, to, unpaid };
}
