import { entriesMatching, pageOfPrices } from "@hamper/domain/billing/price-search";
import { publicPrices } from "@hamper/domain/billing/public-prices";
import type { Api } from "../../platform/http/api.ts";
import { revalidate } from "../../platform/http/revalidate.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { priceListOf } from "../partners/price-list.ts";

export function priceListRoutes(api: Api, { db }: Installation): void {
  api.register(async (kept) => {
    kept.addHook("onSend", revalidate);

    kept.handle("GET /api/price-list", async ({ caller: { partner }, query }) => {
      const priceList = entriesMatching(await priceListOf(db, partner.id), query);
      return pageOfPrices(
        publicPrices({ services: partner.settings.services, priceList }, query.lang),
        query,
      );
    });
  });
}
