import type { Flow } from "../catalogue/flow.ts";

/** What a browser counts, by number. In both flows the sixth is the press that asks for the booking. */
export const countedSteps = ["step1", "step2", "step3", "step4", "step5", "step6"] as const;

export const stepNames = {
  "seven-step": ["services", "pickup", "delivery", "contact", "review", "confirm", "booked"],
  "five-step": ["address", "schedule", "services", "contact", "payment", "confirm", "booked"],
} as const satisfies Record<Flow, readonly string[]>;
export type StepName = (typeof stepNames)[Flow][number];
