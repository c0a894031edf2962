import * as v from "valibot";

export const setUpSteps = ["contact", "prices", "hours", "technician", "booking", "delivery"] as const;

/** Whether each step is done. */
export const Checklist = v.object(v.entriesFromList(setUpSteps, v.boolean()));
export type Checklist = v.InferOutput<typeof Checklist>;
