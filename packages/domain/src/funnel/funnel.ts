import { locales } from "@hamper/messages/runtime";
import * as v from "valibot";
import { devices } from "../attribution/device.ts";
import { flows } from "../catalogue/flow.ts";
import { obstacles } from "../embedding/obstacles.ts";
import { line, maxNameLength } from "../input/fields.ts";
import { OpenPeriod } from "../time/period.ts";
import { stepNames } from "./steps.ts";

export const FunnelQuery = v.object({
  ...OpenPeriod.entries,
  flow: v.optional(v.picklist(flows)),
  language: v.optional(v.picklist(locales)),
  device: v.optional(v.picklist(devices)),
  source: v.optional(line(maxNameLength)),
});
export type FunnelQuery = v.InferOutput<typeof FunnelQuery>;

/** `started` opened a booking form, and `booked` saved an order through one. The rest is of all orders delivered. */
export const FunnelTotals = v.object({
  started: v.number(),
  booked: v.number(),
  delivered: v.number(),
  revenueFils: v.number(),
});
export type FunnelTotals = v.InferOutput<typeof FunnelTotals>;

const Share = v.object({ name: v.string(), ...FunnelTotals.entries });
export type Share = v.InferOutput<typeof Share>;

const StepName = v.picklist([...new Set(Object.values(stepNames).flat())]);

export const Funnel = v.object({
  from: v.string(),
  to: v.string(),
  totals: FunnelTotals,
  flows: v.array(
    v.object({ flow: v.picklist(flows), steps: v.array(v.object({ step: StepName, reached: v.number() })) }),
  ),
  /** How many visits met each obstacle, and how many of those did not go on to book. */
  reasons: v.array(v.object({ reason: v.picklist(obstacles), met: v.number(), left: v.number() })),
  sources: v.array(Share),
  languages: v.array(Share),
  devices: v.array(Share),
  /** Those that were not served when they were asked for, whatever the filters. */
  areas: v.array(v.object({ id: v.string(), name: v.string(), asked: v.number(), served: v.boolean() })),
});
export type Funnel = v.InferOutput<typeof Funnel>;
