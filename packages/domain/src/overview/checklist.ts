import * as v from "valibot";

/** The guided set-up, in order. */
export const setUpSteps = [
  "business",
  "hours",
  "areas",
  "prices",
  "people",
  "practice",
  "website",
  "live",
] as const;
export type SetUpStep = (typeof setUpSteps)[number];

export const Checklist = v.object({
  /** A step is done once someone says so, because only they know whether a default suits them. */
  done: v.array(v.picklist(setUpSteps)),
  /** Practice orders count for neither. */
  hasOrders: v.boolean(),
  hasDelivered: v.boolean(),
});
export type Checklist = v.InferOutput<typeof Checklist>;

/** Where the guide goes on from. */
export function nextSetUpStep({ done }: Checklist): SetUpStep | undefined {
  return setUpSteps.find((step) => !done.includes(step));
}

/** A laundry that has gone live, or is plainly in business, needs no reminder. */
export function isSettingUp({ done, hasDelivered }: Checklist): boolean {
  return !done.includes("live") && !hasDelivered;
}
