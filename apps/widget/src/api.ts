import type { Success } from "@hamper/domain/answer";
import { type ApiRequest, callApi } from "@hamper/ui/api";
import { language } from "./page-options.ts";
import { storefront } from "./storefront.ts";

/** Calls the API as a customer of this laundry, even in a browser that is signed in to the dashboard. */
export async function request<Data>(path: string, init: ApiRequest = {}): Promise<Data> {
  const query = { ...init.query, partner: storefront.slug, lang: language };
  return (await callApi<Success<Data>>(path, { ...init, query, credentials: "omit" })).data;
}
