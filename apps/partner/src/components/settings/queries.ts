import type { Settings } from "@hamper/domain/partners/settings";
import type { Body } from "@hamper/domain/routes/call";
import { queryOptions } from "@tanstack/react-query";
import { accountQuery } from "../../account/queries.ts";
import { api } from "../../api.ts";
import { queryClient } from "../../query-client.ts";

export const settingsQuery = queryOptions({
  queryKey: ["settings"],
  queryFn: () => api("GET /api/settings"),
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
  keepSettings(await api("PATCH /api/settings", { body, key }));
  // The dashboard wears the laundry's name and colour.
  queryClient.invalidateQueries(accountQuery);
  queryClient.invalidateQueries(clashesQuery);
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
