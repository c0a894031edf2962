import type { HomeContent } from "./home-content.ts";
import type { Storefront } from "./storefront.ts";

/** A customer's page, by its HTML file. `site` is every page that only its script draws. */
export type CustomerPage =
  | { name: "iframe" | "panel" }
  | { name: "home"; content: HomeContent }
  | { name: "site"; notFound?: boolean };

export type PageVisit = {
  page: CustomerPage;
  storefront: Storefront;
  /** The address's query, with its "?". */
  search: string;
};

/** What the widget gives the server, in each language. */
export type PageRenderer = {
  renderPage: (template: string, visit: PageVisit) => string;
  /** The one script that stands inside a page, which its policy must allow by its hash. */
  inlineScript: string;
};
