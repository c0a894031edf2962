import type { Listing } from "@hamper/domain/orders/listing";
import type { StopsAtRisk } from "@hamper/domain/planner/stops-at-risk";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../../api.ts";
import { someOrders } from "../../live-scope.ts";
import { ordersRefreshMs } from "../../orders/queries.ts";

const queryKey = ["stops-at-risk"];

/**
 * Today's stops that will miss their slots. Whatever refreshes "orders" waits for every query under that key, so this
 * one stands outside it, and a second passes the news on without waiting. No board is held up by a forecast.
 */
export function useStopsAtRisk(): StopsAtRisk["stops"] {
  const { data } = useQuery({
    queryKey,
    queryFn: () => api("GET /api/stops-at-risk"),
    refetchInterval: ordersRefreshMs,
  });
  useQuery({
    queryKey: ["orders", ...queryKey],
    meta: someOrders(({ before, after }) => isRouted(before, data?.today) || isRouted(after, data?.today)),
    queryFn: ({ client }) => {
      // A first fetch would be joined, and its answer may be older than the news.
      void client.cancelQueries({ queryKey }).then(() => client.invalidateQueries({ queryKey }));
      return null;
    },
    initialData: null,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return data?.stops ?? [];
}

function isRouted(listing: Listing | undefined, today: string | undefined): boolean {
  const stops = listing ? [listing.pickup, listing.delivery] : [];
  return stops.some(({ technicianId, day }) => technicianId && (!today || day <= today));
}
