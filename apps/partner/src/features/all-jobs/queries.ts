import type { Page } from "@hamper/domain/answer";
import { type OrderCounts, orderSortKeys, ordersPageSize } from "@hamper/domain/orders/order-query";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { statusesIn } from "@hamper/domain/orders/stages";
import type { Query } from "@hamper/domain/routes/call";
import { urlOf } from "@hamper/domain/routes/url-of";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { liveList } from "../../components/orders/queries.ts";
import { useSort } from "../../components/table/use-sort.ts";
import { cursorOf } from "../../search-param.ts";
import { countsScope, pageScope } from "./job-scopes.ts";
import type { JobSearch } from "./job-search.ts";

export function useJobs(search: JobSearch): UseQueryResult<Page<OrderView>> {
  const query = {
    limit: ordersPageSize,
    ...filterOf(search),
    sort: useSort(orderSortKeys),
    cursor: cursorOf(search.page),
  };
  return useQuery({
    queryKey: ["orders", "list", query],
    meta: pageScope(search, query.sort !== undefined),
    queryFn: () => api("GET /api/orders", { query }),
    ...liveList,
  });
}

export function useJobCounts(search: JobSearch): UseQueryResult<OrderCounts> {
  const query = filterOf({ ...search, status: undefined });
  return useQuery({
    queryKey: ["orders", "counts", query],
    meta: countsScope(search),
    queryFn: () => api("GET /api/orders/counts", { query }),
    ...liveList,
  });
}

export function useExportUrl(search: JobSearch): string {
  return urlOf("GET /api/orders/export.csv", {
    query: { ...filterOf(search), sort: useSort(orderSortKeys) },
  });
}

export function filterOf({
  q,
  status,
  from,
  to,
  pickup,
  delivery,
  unpaid,
}: JobSearch): Query<"GET /api/orders/counts"> {
  return {
    q: q?.trim(),
    status: status && statusesIn(status).join(","),
    from,
    to,
    pickup_day: pickup,
    delivery_day: delivery,
    unpaid,
  };
}
