import type { PublicRating } from "./home-kit.ts";
import type { HomeSettings } from "./home-settings.ts";
import type { Storefront } from "./storefront.ts";

/** What the editor posts to the home page in its frame, at each edit and whenever that page says `previewReady`. */
export type HomePreview = {
  own: HomeSettings;
  brand: Pick<Storefront, "brandColour" | "typeface" | "corners" | "logoUrl">;
  rating: PublicRating | null;
};

export const previewReady = "preview ready";
