import type { Area } from "@hamper/domain/areas/area";
import type { HistoryEntry } from "@hamper/domain/orders/history";
import type { OrderView } from "@hamper/domain/orders/order-view";
import type { OtherOrders } from "@hamper/domain/orders/other-orders";
import type { Prices } from "@hamper/domain/orders/prices";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import type { OfficeSlot } from "@hamper/domain/scheduling/office-slots";
import { isRealDate } from "@hamper/domain/time/dubai-time";
import type { Zone } from "@hamper/domain/zones/zone";
import type { UseQueryOptions } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { oneOrder, someOrders } from "../../components/live-scope.ts";
import { ordersRefreshMs } from "../../components/orders/queries.ts";

/** The general prices, and all that it takes to find those of any area. */
export type OfficePrices = Prices & { zones: Zone[]; areas: Area[] };

export const pricesQuery: UseQueryOptions<OfficePrices> = {
  queryKey: ["settings", "prices"],
  async queryFn(): Promise<OfficePrices> {
    const [prices, zones] = await Promise.all([api("GET /api/prices", { query: {} }), api("GET /api/zones")]);
    return { ...prices, zones, areas: zones.length > 0 ? await api("GET /api/areas") : [] };
  },
  // The form says what has changed since it opened, so it must not open on old prices.
  gcTime: 0,
};

export function slotsQuery(leg: LegKind, date: string): UseQueryOptions<OfficeSlot[]> {
  return {
    queryKey: ["orders", "slots", leg, date],
    queryFn: () => api("GET /api/office-slots", { query: { leg, date } }),
    enabled: isRealDate(date),
  };
}

export function historyQuery(orderId: string): UseQueryOptions<HistoryEntry[]> {
  return {
    queryKey: ["orders", "history", orderId],
    meta: oneOrder(orderId),
    queryFn: () => api("GET /api/orders/:id/history", { params: { id: orderId } }),
    refetchInterval: ordersRefreshMs,
  };
}

export function otherOrdersQuery(orderId: string): UseQueryOptions<OtherOrders> {
  return {
    queryKey: ["orders", "others", orderId],
    meta: someOrders<OtherOrders>(({ before, after }, { customerId }) =>
      [before?.customerId, after.customerId].includes(customerId),
    ),
    queryFn: () => api("GET /api/orders/:id/other-orders", { params: { id: orderId } }),
    refetchInterval: ordersRefreshMs,
  };
}

export function lastOrderQuery(phone: string | null): UseQueryOptions<OrderView | null> {
  return {
    queryKey: ["orders", "last", phone],
    queryFn: () => api("GET /api/customers/last-order", { query: { phone } }),
    enabled: phone !== null,
  };
}
