import type { PriceLists } from "@hamper/domain/billing/rates";
import type { Uses } from "@hamper/domain/tiles/tiles";
import { type QueryClient, useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { api, isRefusal } from "../../api.ts";
import { priceListQuery, settingsQuery } from "../settings/queries.ts";
import { Loaded, LoadingState } from "../states.tsx";

const noUses: Uses = [];

/** Loads what tiles are made from. Without the uses, tiles keep the list's order. */
export function WithPriceLists({
  children,
}: {
  children: (lists: PriceLists, uses: Uses) => ReactNode;
}): ReactNode {
  const settings = useQuery(settingsQuery);
  // It is long, and a change to it is announced.
  const list = useQuery({ ...priceListQuery, staleTime: Number.POSITIVE_INFINITY });
  const uses = useQuery({ queryKey: ["rate-uses"], queryFn: () => api("GET /api/rate-uses"), gcTime: 0 });
  const [services, priceList] = [settings.data?.services, list.data];
  const lists = useMemo(() => services && priceList && { services, priceList }, [services, priceList]);

  if (lists) return uses.isFetched ? children(lists, uses.data ?? noUses) : <LoadingState />;
  return <Loaded<unknown> query={services ? list : settings}>{() => null}</Loaded>;
}

/** A screen that missed a change to the lists learns of it when its prices or its ids are refused. */
export async function refreshPriceLists(queryClient: QueryClient, error: unknown): Promise<void> {
  if (!isRefusal(error, "price_changed", "invalid")) return;
  await Promise.all(
    [settingsQuery, priceListQuery].map(({ queryKey }) => queryClient.invalidateQueries({ queryKey })),
  );
}
