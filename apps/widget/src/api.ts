import type { Success } from "@hamper/domain/answer";
import { createClient } from "@hamper/domain/routes/client";
import { withQuery } from "@hamper/domain/routes/url-of";
import { getLocale } from "@hamper/messages/runtime";
import { type ApiRequest, callApi, type FetchOptions, sendByFetch } from "@hamper/ui/api";
import { storefront } from "./storefront.ts";

/** Calls the API as a customer of this laundry, even in a browser that is signed in to the dashboard. */
export const api = createClient<FetchOptions>((request, options) => {
  const url = withQuery(request.url, { partner: storefront.slug, lang: getLocale() });
  return sendByFetch({ ...request, url }, { ...options, credentials: "omit" });
});

export async function request<Data>(path: string, init: ApiRequest = {}): Promise<Data> {
  const query = { ...init.query, partner: storefront.slug, lang: getLocale() };
  return (await callApi<Success<Data>>(path, { ...init, query, credentials: "omit" })).data;
}
