import * as v from "valibot";

export const Logo = v.object({ logoUrl: v.nullable(v.string()) });
export type Logo = v.InferOutput<typeof Logo>;
