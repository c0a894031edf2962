import * as v from "valibot";
import { emirates } from "../areas/emirates.ts";
import { PriceTable } from "../billing/price-tables.ts";
import { PublicRating } from "./home-kit.ts";
import { HomeSettings } from "./home-settings.ts";

/** What the home page shows beyond the storefront, in the page's language. It is sent twice: as markup and as JSON. */
export const HomeContent = v.object({
  now: v.string(),
  /** The page's public address, in English. */
  url: v.string(),
  own: HomeSettings,
  /** Null unless the owner shows it. */
  rating: v.nullable(PublicRating),
  prices: v.object({
    /** The start of the list. The page asks for the rest when someone wants it. */
    tables: v.array(PriceTable),
    categoryCount: v.number(),
    /** The lowest and the highest, or blank where nothing is on offer. */
    range: v.string(),
  }),
  /** Those that are served. `whole`: every listed area of the emirate is. */
  areas: v.array(v.object({ emirate: v.picklist(emirates), whole: v.boolean(), names: v.array(v.string()) })),
  /** Those with an area that is served, and then, with a blank id, everywhere else. */
  zones: v.array(v.object({ id: v.string(), name: v.string(), areas: v.string(), terms: v.string() })),
  terms: v.array(v.object({ title: v.string(), text: v.string(), url: v.string() })),
});
export type HomeContent = v.InferOutput<typeof HomeContent>;
