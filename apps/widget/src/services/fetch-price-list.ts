import type { PublicPrice } from "@hamper/domain/billing/public-prices";
import { create } from "zustand";
import { api } from "../api.ts";

/** The list as last heard. Cards that stay open show it, so that no row has an older price than the estimate. */
export const useLatestList = create<{ prices: PublicPrice[] }>(() => ({ prices: [] }));

export async function fetchPriceList(): Promise<PublicPrice[]> {
  const { data: prices } = await api("GET /api/price-list", { query: {} });
  useLatestList.setState({ prices });
  return prices;
}
