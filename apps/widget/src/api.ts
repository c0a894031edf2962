import type { Success } from "@hamper/domain/answer";
import { getLocale } from "@hamper/messages/runtime";
import { type ApiRequest, callApi } from "@hamper/ui/api";
import { storefront } from "./storefront.ts";

/** Calls the API as a customer of this laundry, even in a browser that is signed in to the dashboard. */
export async function request<Data>(path: string, init: ApiRequest = {}): Promise<Data> {
  const query = { ...init.query, partner: storefront.slug, lang: getLocale() };
  return (await callApi<Success<Data>>(path, { ...init, query, credentials: "omit" })).data;
}
