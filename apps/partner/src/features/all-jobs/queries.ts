import type { Page } from "@hamper/domain/answer";
import { type OrderCounts, ordersPageSize } from "@hamper/domain/orders/order-query";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { statusesIn } from "@hamper/domain/orders/stages";
import type { Query } from "@hamper/domain/routes/call";
import { urlOf } from "@hamper/domain/routes/url-of";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { liveList } from "../../components/orders/queries.ts";
import { cursorOf } from "../../search-param.ts";
import type { JobSearch } from "./job-search.ts";

export function useJobs(search: JobSearch): UseQueryResult<Page<OrderView>> {
  const query = { limit: ordersPageSize, ...filterOf(search), cursor: cursorOf(search.page) };
  return useQuery({
    queryKey: ["orders", "list", query],
    queryFn: () => api("GET /api/orders", { query }),
    ...liveList,
  });
}

export function useJobCounts(search: JobSearch): UseQueryResult<OrderCounts> {
  const query = filterOf({ ...search, status: undefined });
  return useQuery({
    queryKey: ["orders", "counts", query],
    queryFn: () => api("GET /api/orders/counts", { query }),
    ...liveList,
  });
}

export function exportUrl(search: JobSearch): string {
  return urlOf("GET /api/orders/export.csv", { query: filterOf(search) });
}

export function filterOf({ q, status, from, to, unpaid }: JobSearch): Query<"GET /api/orders/counts"> {
  return { q: q?.trim(), status: status && statusesIn(status).join(","), from, to, unpaid };
}
