import * as v from "valibot";

export const flows = ["seven-step", "five-step"] as const;
export type Flow = (typeof flows)[number];

export const Flow = v.optional(v.picklist(flows), "seven-step");
