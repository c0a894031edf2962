import * as v from "valibot";
import { sumOf } from "../sum-of.ts";

/** What is counted by day. Each count has a list of the orders behind it. */
export const counts = [
  "received",
  "accepted",
  "delivered",
  "complained",
  "uncomplained",
  "closed_by_office",
  "stops_due",
  "assigned_late",
  "stops_finished",
  "recorded_by_office",
  "rated_5",
  "rated_4",
  "rated_3",
  "rated_2",
  "rated_1",
] as const;
export type Count = (typeof counts)[number];

/** Everything that has a list. Flags are a present state, so they are not counted by day. */
export const figures = [...counts, "flagged"] as const;
export type Figure = (typeof figures)[number];

/** `collected` is how many of those delivered were handed over at the shop. */
const measures = [...counts, "revenueFils", "collected"] as const;

/** The figures of a day, or of many. Every part adds up, so that a period is the sum of its days. */
export const Tally = v.object(v.entriesFromList(measures, v.number()));
export type Tally = v.InferOutput<typeof Tally>;

export function addTallies(tallies: Partial<Tally>[]): Tally {
  const sums = measures.map((name) => [name, sumOf(tallies, (tally) => tally[name] ?? 0)]);
  return Object.fromEntries(sums) as Tally;
}
