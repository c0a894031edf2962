import * as v from "valibot";

/** The stops that a technician already has in the hour, and on the day, of the stop to be assigned. */
export const Workload = v.object({
  id: v.string(),
  name: v.string(),
  inHour: v.number(),
  inDay: v.number(),
  /** Whether they work during its slot, only at other times of that day, or not at all. */
  duty: v.picklist(["on", "outside_shift", "off"]),
});
export type Workload = v.InferOutput<typeof Workload>;

/** Of those who are working then, the least busy in that hour, then on that day, then the first listed. */
export function chooseTechnician(workloads: Workload[]): Workload | undefined {
  return workloads
    .filter(({ duty }) => duty === "on")
    .toSorted((a, b) => a.inHour - b.inHour || a.inDay - b.inDay)[0];
}
