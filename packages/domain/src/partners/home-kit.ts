import * as v from "valibot";

export const PublicRating = v.object({ average: v.number(), count: v.number() });
export type PublicRating = v.InferOutput<typeof PublicRating>;

const Words = v.object({ headline: v.string(), tagline: v.string(), scan: v.string() });

/** What the home page's editor and its posters need beside the settings. */
export const HomeKit = v.object({
  url: v.string(),
  /** Newest first. */
  photoIds: v.array(v.string()),
  /** Whether or not it is shown. Null until a customer has rated an order. */
  rating: v.nullable(PublicRating),
  /** Hamper's own. The dashboard is built in one language, and a poster has both. */
  words: v.object({ en: Words, ar: Words }),
});
export type HomeKit = v.InferOutput<typeof HomeKit>;
