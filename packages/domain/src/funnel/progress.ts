import { locales } from "@hamper/messages/runtime";
import * as v from "valibot";
import { SentAttribution } from "../attribution/attribution.ts";
import { flows } from "../catalogue/flow.ts";
import { type Obstacle, obstacles } from "../embedding/obstacles.ts";
import { listOf, wholeNumber } from "../input/fields.ts";
import { countedSteps } from "./steps.ts";

/** What a booking form has newly seen of one visit. Nothing of who the visitor is gets counted. */
export const Progress = v.object({
  flow: v.picklist(flows),
  language: v.picklist(locales),
  attribution: v.optional(SentAttribution, null),
  /** The furthest step that was counted before, and the furthest now. Any between were passed over. */
  after: v.optional(wholeNumber(0, countedSteps.length), 0),
  step: v.optional(wholeNumber(0, countedSteps.length), 0),
  obstacle: v.optional(v.picklist(obstacles)),
  /** With `save_failed`, the key of the try: if only its answer was lost, nobody was stopped. It is never kept. */
  triedKey: v.optional(v.pipe(v.string(), v.uuid())),
  /** The visit has changed its language since it was last counted, and had met these obstacles. */
  switched: v.optional(
    v.object({ from: v.picklist(locales), obstacles: listOf(v.picklist(obstacles), obstacles.length) }),
  ),
});
export type Progress = v.InferOutput<typeof Progress>;

export type Counted = (typeof countedSteps)[number] | Obstacle;

export function countedIn({ after, step, obstacle }: Progress): Counted[] {
  return [...countedSteps.slice(after, step), ...(obstacle ? [obstacle] : [])];
}

/** What a change of language takes along, or else everyone who wants the other one would seem to leave. */
export function movedIn({ after, switched }: Progress): Counted[] {
  return switched ? [...countedSteps.slice(0, after), ...switched.obstacles] : [];
}
