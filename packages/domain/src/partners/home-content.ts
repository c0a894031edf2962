import * as v from "valibot";

/** What the home page shows beyond the storefront. */
export const HomeContent = v.object({ now: v.string() });
export type HomeContent = v.InferOutput<typeof HomeContent>;
