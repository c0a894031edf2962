import type { PublicPrice } from "@hamper/domain/billing/public-prices";
import { api } from "../api.ts";

export async function fetchPriceList(): Promise<PublicPrice[]> {
  return (await api("GET /api/price-list", { query: {} })).data;
}
