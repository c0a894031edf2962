import type { PriceListItem } from "@hamper/domain/billing/price-list";
import type { Settings } from "@hamper/domain/partners/settings";
import type { Body } from "@hamper/domain/routes/call";
import { queryOptions } from "@tanstack/react-query";
import { accountQuery } from "../../account/queries.ts";
import { api } from "../../api.ts";
import { queryClient } from "../../query-client.ts";

/** The query of every request that answers with the settings. Only screens that show the price list download it. */
export const withoutPriceList = { omit: "priceList" } as const;

export const settingsQuery = queryOptions({
  queryKey: ["settings"],
  queryFn: () => api("GET /api/settings", { query: withoutPriceList }),
});

export const priceListQuery = queryOptions({
  queryKey: ["price-list"],
  queryFn: async () => (await api("GET /api/settings")).priceList ?? [],
});

export const storefrontQuery = queryOptions({
  queryKey: ["settings", "storefront"],
  queryFn: () => api("GET /api/settings/storefront"),
});

export const clashesQuery = queryOptions({
  queryKey: ["orders", "clashes"],
  queryFn: () => api("GET /api/settings/clashes"),
});

export async function saveSettings(body: Body<"PATCH /api/settings">, key: string): Promise<void> {
  keepSettings(await api("PATCH /api/settings", { query: withoutPriceList, body, key }));
  // The dashboard wears the laundry's name and colour.
  queryClient.invalidateQueries(accountQuery);
  queryClient.invalidateQueries(clashesQuery);
}

/** `was` is the list as its editor read it. */
export async function savePriceList(
  priceList: Body<"PATCH /api/settings">["priceList"],
  was: PriceListItem[],
  key: string,
): Promise<void> {
  const saved = await api("PATCH /api/settings", { body: { priceList, was: { priceList: was } }, key });
  queryClient.setQueryData(priceListQuery.queryKey, saved.priceList);
}

export async function editService(
  id: string,
  body: Body<"PATCH /api/settings/services/:id">,
  key: string,
): Promise<void> {
  keepSettings(
    await api("PATCH /api/settings/services/:id", { params: { id }, query: withoutPriceList, body, key }),
  );
}

/** A change answers with the settings as they now stand. */
export function keepSettings(settings: Settings): void {
  queryClient.setQueryData(settingsQuery.queryKey, settings);
}

/** With no image, removes the logo. */
export async function saveLogo(image: Blob | null, key: string): Promise<void> {
  await (image
    ? api("PUT /api/settings/logo", { file: image, key })
    : api("DELETE /api/settings/logo", { key }));
  await queryClient.invalidateQueries(storefrontQuery);
}
