import { linkTag, maxTagLength } from "@hamper/domain/embedding/link-tags";

// Read as the script loads, before a site's own router can tidy its address.
const referrer = new URL(document.referrer || location.href);
const queries = [location.search, referrer.host === location.host ? referrer.search : ""];

/** Adds how the visitor came to the host's page: its tags, or else those of the host's page before it. */
export function withArrival(address: string): string {
  const url = new URL(address);
  const [tags = []] = queries
    .map((query) => [...new URLSearchParams(query)].filter(([name]) => linkTag.test(name)))
    .filter((found) => found.length);
  for (const [name, value] of tags) url.searchParams.set(name, value.slice(0, maxTagLength));
  url.searchParams.set("referrer", referrer.hostname);
  url.searchParams.set("site", location.hostname);
  return url.href;
}
