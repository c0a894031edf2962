import { createClient } from "@hamper/domain/routes/client";
import { withQuery } from "@hamper/domain/routes/url-of";
import { getLocale } from "@hamper/messages/runtime";
import { type FetchOptions, sendByFetch } from "@hamper/ui/api";
import { isPractice } from "./page-options.ts";
import { storefront } from "./storefront.ts";

/** Calls the API as a customer of this laundry, even in a browser that is signed in to the dashboard. A practice booking needs that sign-in. */
export const api = createClient<FetchOptions>((request, options) => {
  const url = withQuery(request.url, { partner: storefront.slug, lang: getLocale() });
  return sendByFetch({ ...request, url }, { ...options, credentials: isPractice ? "same-origin" : "omit" });
});
