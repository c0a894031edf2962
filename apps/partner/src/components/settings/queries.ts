import type { Clash } from "@hamper/domain/partners/clash";
import type { Settings, SettingsPatch } from "@hamper/domain/partners/settings";
import type { StorefrontStatus } from "@hamper/domain/partners/storefront-status";
import type { ApiRequest } from "@hamper/ui/api";
import { queryOptions } from "@tanstack/react-query";
import { accountQuery } from "../../account/queries.ts";
import { fetchData } from "../../api.ts";
import { queryClient } from "../../query-client.ts";

export const settingsQuery = queryOptions({
  queryKey: ["settings"],
  queryFn: () => fetchData<Settings>("/api/settings"),
});

export const storefrontQuery = queryOptions({
  queryKey: ["settings", "storefront"],
  queryFn: () => fetchData<StorefrontStatus>("/api/settings/storefront"),
});

export const clashesQuery = queryOptions({
  queryKey: ["orders", "clashes"],
  queryFn: () => fetchData<Clash[]>("/api/settings/clashes"),
});

export async function saveSettings(json: SettingsPatch): Promise<void> {
  await changeSettings("/api/settings", { method: "PATCH", json });
  // The dashboard wears the laundry's name and colour.
  queryClient.invalidateQueries(accountQuery);
  queryClient.invalidateQueries(clashesQuery);
}

/** Sends a request that answers with the settings as they now stand. */
export async function changeSettings(path: string, request: ApiRequest): Promise<void> {
  queryClient.setQueryData(settingsQuery.queryKey, await fetchData<Settings>(path, request));
}

/** With no image, removes the logo. */
export async function saveLogo(image: Blob | null): Promise<void> {
  await fetchData("/api/settings/logo", { method: image ? "PUT" : "DELETE", body: image });
  await queryClient.invalidateQueries(storefrontQuery);
}
