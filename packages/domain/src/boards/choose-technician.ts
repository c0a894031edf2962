import * as v from "valibot";

/** The stops that a technician already has in the hour, and on the day, of the stop to be assigned. */
export const Workload = v.object({ id: v.string(), name: v.string(), inHour: v.number(), inDay: v.number() });
export type Workload = v.InferOutput<typeof Workload>;

/** Auto-assign's choice: the least busy in that hour, then on that day, then the first listed. */
export function chooseTechnician(workloads: Workload[]): Workload | undefined {
  return workloads.toSorted((a, b) => a.inHour - b.inHour || a.inDay - b.inDay)[0];
}
